export type Gap = 'item' | 'day' | 'nights' | 'time' | 'place' | 'from' | 'to' | 'price';
export type Answers = Partial<Record<Gap, string>>;

/** Ends the reading of a request: with a question if there is a `gap`, or else with a remark. */
export class Doubt extends Error {
  constructor(
    message: string,
    readonly gap?: Gap,
    readonly choices: readonly string[] = [],
  ) {
    super(message);
  }
}
