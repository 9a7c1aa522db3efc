import type { Point } from '@portolan/domain';
import { around } from 'geokdbush';
import KDBush from 'kdbush';
import { itemAt } from './item-at.js';

export interface Reach<T> {
  readonly limit?: number;
  readonly km?: number;
  readonly where?: (item: T) => boolean;
}

/** Finds what is near a point, right across the poles and the date line. */
export class PointIndex<T> {
  private constructor(
    private readonly tree: KDBush,
    private readonly itemOf: (index: number) => T,
  ) {}

  static of<T>(items: readonly T[], pointOf: (item: T) => Point): PointIndex<T> {
    const tree = new KDBush(items.length, 16, Float32Array);
    for (const { lat, lon } of items.map(pointOf)) tree.add(lon, lat);
    return new PointIndex(tree.finish(), (index) => itemAt(items, index));
  }

  static fromBytes<T>(bytes: Buffer, itemOf: (index: number) => T): PointIndex<T> {
    return new PointIndex(KDBush.from(new Uint8Array(bytes).buffer), itemOf);
  }

  toBytes(): Buffer {
    return Buffer.from(this.tree.data);
  }

  /** Nearest first. */
  around({ lat, lon }: Point, { limit, km, where }: Reach<T>): T[] {
    const filter = where && ((index: number) => where(this.itemOf(index)));
    return around(this.tree, lon, lat, limit, km, filter).map(this.itemOf);
  }

  nearest(point: Point, reach: Omit<Reach<T>, 'limit'> = {}): T | undefined {
    return this.around(point, { ...reach, limit: 1 })[0];
  }
}
