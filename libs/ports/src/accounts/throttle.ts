export interface ThrottleRule {
  /** Keeps this rule's keys apart from those of others. */
  readonly name: string;
  readonly attempts: number;
  readonly perSeconds: number;
}

export interface Throttle {
  /** Counts an attempt, and resolves to the seconds to wait: zero when it may go ahead. */
  attempt(rule: ThrottleRule, key: string): Promise<number>;

  reset(rule: ThrottleRule, key: string): Promise<void>;
}
