export type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

export interface Span {
  set(attributes: Attributes): void;

  /** By its code alone: a message could hold what a traveller wrote. */
  fail(code: string): void;
}

export interface Tracer {
  /** Spans begun inside `work` are its children. A rejection fails the span. */
  span<Result>(
    name: string,
    attributes: Attributes,
    work: (span: Span) => Promise<Result>,
  ): Promise<Result>;
}
