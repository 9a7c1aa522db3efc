/** From one time to another, both included. Times are whole numbers, in any one unit. */
export type TimeWindow = readonly [from: number, until: number];

export interface OrienteeringPlace {
  readonly score: number;
  readonly duration: number;
  /** For each day, when a visit may start. Undefined on a day when it is closed. */
  readonly windows: readonly (TimeWindow | undefined)[];
}

/**
 * Team orienteering with time windows: one round from the base on each day, no place twice, and
 * as high a score as possible. Places and days are named by their indexes.
 */
export interface OrienteeringProblem {
  readonly places: readonly OrienteeringPlace[];
  /** When each round may leave the base, and when it must be back. */
  readonly days: readonly TimeWindow[];
  /** The same in both directions. The base has the index `places.length`. */
  readonly travel: (from: number, to: number) => number;
  /**
   * What to take off the score for a round that keeps its windows, or Infinity to forbid it.
   * An empty round must be allowed.
   */
  readonly penalty?: (day: number, places: readonly number[]) => number;
}
