import { type Delta, aspectsOf } from './delta.js';

const WHOLE = '*';

/** Names each aspect that the deltas change. An entry's place in its list is never worth a refusal. */
export function touchesOf(deltas: readonly Delta[]): string[] {
  return deltas.flatMap((delta) =>
    (delta.before && delta.after ? aspectsOf(delta) : [WHOLE]).map(
      (aspect) => `${entryOf(delta)} ${aspect}`,
    ),
  );
}

/** What later edits have changed, which an earlier one must leave alone. */
export class Touches {
  private readonly aspects: ReadonlySet<string>;
  private readonly entries: ReadonlySet<string>;

  constructor(touches: readonly string[]) {
    this.aspects = new Set(touches);
    this.entries = new Set(touches.map((touch) => touch.slice(0, touch.lastIndexOf(' '))));
  }

  covers(delta: Delta, aspect: string): boolean {
    return [aspect, WHOLE].some((one) => this.aspects.has(`${entryOf(delta)} ${one}`));
  }

  clashesWith(delta: Delta): boolean {
    if (!delta.before || !delta.after) return this.entries.has(entryOf(delta));
    return aspectsOf(delta).some((aspect) => this.covers(delta, aspect));
  }
}

function entryOf({ list, id }: Delta): string {
  return `${list} ${id}`;
}
