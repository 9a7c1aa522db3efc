import { type KnownAmounts, amountsIn } from '@portolan/domain';

/** With this much text after it, an amount can grow no further. */
const SETTLED_AFTER = 24;

/** Passes words on as they come, holding an amount back until it is whole and can be marked. */
export class MarkedStream {
  /** No amount spans lines, so only the last is kept. */
  private line = '';
  private sent = 0;

  constructor(
    private readonly known: KnownAmounts,
    private readonly send: (text: string) => void,
  ) {}

  write(text: string): void {
    this.line += text;
    const breakAt = this.line.lastIndexOf('\n') + 1;
    if (breakAt > 0) {
      this.release(breakAt);
      [this.line, this.sent] = [this.line.slice(breakAt), 0];
    }
    const open = amountsIn(this.line).find(({ end }) => end + SETTLED_AFTER > this.line.length);
    this.release(open?.start ?? this.line.length);
  }

  end(): void {
    this.release(this.line.length);
  }

  private release(upTo: number): void {
    const unsent = this.known.mark(this.line.slice(0, upTo)).slice(this.sent);
    this.sent += unsent.length;
    if (unsent) this.send(unsent);
  }
}
