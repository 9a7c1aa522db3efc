import type { Point } from '@portolan/domain';
// The default set merges zones that have agreed since 1970, and so puts Oslo in Europe/Berlin.
import { find, setCache } from 'geo-tz/all';
import QuickLRU from 'quick-lru';

// Left alone, geo-tz keeps every map tile that it has read: hundreds of megabytes for the world.
setCache({ store: new QuickLRU({ maxSize: 64 }) as unknown as Map<string, unknown> });

/** The IANA zone at a point. The open sea has nautical zones, such as Etc/GMT+2. */
export function zoneAt({ lat, lon }: Point): string {
  const zones = find(lat, lon);
  // Xinjiang has two clocks, and its trains, flights and offices keep Beijing's.
  return zones.find((zone) => zone !== 'Asia/Urumqi') ?? zones[0] ?? 'UTC';
}

export function isAtSea(zone: string): boolean {
  return zone.startsWith('Etc/');
}
