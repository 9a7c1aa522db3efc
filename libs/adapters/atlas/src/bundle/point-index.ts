import { type Point, distanceKm } from '@portolan/domain';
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
    private readonly pointOf: (item: T) => Point,
  ) {}

  static of<T>(items: readonly T[], pointOf: (item: T) => Point): PointIndex<T> {
    const tree = new KDBush(items.length, 16, Float32Array);
    for (const { lat, lon } of items.map(pointOf)) tree.add(lon, lat);
    return new PointIndex(tree.finish(), (index) => itemAt(items, index), pointOf);
  }

  static fromBytes<T>(bytes: Buffer, itemOf: (index: number) => T, pointOf: (item: T) => Point) {
    return new PointIndex(KDBush.from(new Uint8Array(bytes).buffer), itemOf, pointOf);
  }

  toBytes(): Buffer {
    return Buffer.from(this.tree.data);
  }

  /** Nearest first. */
  around(centre: Point, { limit, km = Infinity, where }: Reach<T>): T[] {
    // geokdbush stops only on meeting an accepted item that is too far, so those must be accepted:
    // otherwise a search that finds nothing reads the whole world.
    const accepts = (index: number) => {
      const item = this.itemOf(index);
      return where?.(item) || distanceKm(centre, this.pointOf(item)) > km + 1;
    };
    const reachKm = km === Infinity ? undefined : km;
    return around(this.tree, centre.lon, centre.lat, limit, reachKm, where && accepts).map(
      this.itemOf,
    );
  }

  nearest(point: Point, reach: Omit<Reach<T>, 'limit'> = {}): T | undefined {
    return this.around(point, { ...reach, limit: 1 })[0];
  }
}
