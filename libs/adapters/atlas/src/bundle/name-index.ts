import type { NamedPlace } from '@portolan/ports';

export interface Naming {
  readonly key: string;
  /** The place's row in the `PlaceTable`. */
  readonly row: number;
  readonly matched: NamedPlace['matched'];
  /** How likely this key is to mean this place. */
  readonly prominence: number;
}

const NEWLINE = 10;
const MATCHES = { n: 'name', a: 'alias', c: 'code' } as const;

/** Sorted lines of text, searched by bisection where they lie, so opening it costs one read. */
export class NameIndex {
  constructor(private readonly bytes: Buffer) {}

  static encode(namings: readonly Naming[]): Buffer {
    const lines = namings.map(
      ({ key, row, matched, prominence }) =>
        `${key}\t${row}\t${matched[0]}\t${Math.round(prominence * 1000)}\n`,
    );
    return Buffer.from(lines.sort().join(''));
  }

  exactly(key: string): Naming[] {
    return this.startingWith(`${key}\t`);
  }

  startingWith(prefix: string): Naming[] {
    const from = this.firstLineFrom(prefix);
    const to = this.firstLineFrom(`${prefix}\uffff`);
    return this.bytes.toString('utf8', from, to).split('\n').slice(0, -1).map(parseLine);
  }

  /** Where the first line that does not sort before `text` starts. */
  private firstLineFrom(text: string): number {
    let [low, high] = [0, this.bytes.length];
    while (low < high) {
      const end = this.bytes.indexOf(NEWLINE, (low + high) >>> 1);
      const start = this.bytes.lastIndexOf(NEWLINE, end - 1) + 1;
      if (this.bytes.toString('utf8', start, end) < text) low = end + 1;
      else high = start;
    }
    return low;
  }
}

function parseLine(line: string): Naming {
  const [key, row, match, score] = line.split('\t') as [string, string, 'n' | 'a' | 'c', string];
  return { key, row: Number(row), matched: MATCHES[match], prominence: Number(score) / 1000 };
}
