/** A small seeded generator (xorshift32), so that the same input gives the same plan. */
export class Random {
  // In a typed array the state stays a machine integer; in a field it would be boxed.
  private readonly state = new Int32Array(1);

  constructor(seed: number) {
    // Spreads neighbouring seeds apart, and avoids zero, which xorshift never leaves.
    this.state[0] = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    let bits = this.state[0];
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    this.state[0] = bits;
    return (bits >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }
}
