import type { Place } from '@portolan/domain';
import type { Entry } from './bundle.js';
import { itemAt } from './item-at.js';

type Row = [
  id: string,
  name: string,
  lat: number,
  lon: number,
  zone: string,
  countryCode: string | null,
  region: string | null,
  prominence: number,
  population: number,
  provinceId: string | null,
  junction: number | null,
  townId: string | null,
];

const NEWLINE = 10;

/** One line of JSON for each place, parsed on demand: as objects they would take five times the memory. */
export class PlaceTable {
  private readonly starts: Uint32Array;

  constructor(private readonly bytes: Buffer) {
    const starts = [0];
    for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, end + 1)) {
      starts.push(end + 1);
    }
    this.starts = Uint32Array.from(starts);
  }

  static encode(entries: readonly Entry[]): Buffer {
    return Buffer.from(entries.map((entry) => `${JSON.stringify(toRow(entry))}\n`).join(''));
  }

  get size(): number {
    return this.starts.length - 1;
  }

  at(row: number): Entry {
    const line = this.bytes.toString('utf8', itemAt(this.starts, row), this.starts[row + 1]);
    return fromRow(JSON.parse(line) as Row);
  }
}

function toRow({ place, ...entry }: Entry): Row {
  return [
    place.id,
    place.name,
    place.lat,
    place.lon,
    place.zone,
    place.countryCode ?? null,
    place.region ?? null,
    entry.prominence,
    entry.population,
    entry.provinceId ?? null,
    entry.junction ?? null,
    entry.townId ?? null,
  ];
}

function fromRow([id, name, lat, lon, zone, countryCode, region, ...rest]: Row): Entry {
  const [prominence, population, provinceId, junction, townId] = rest;
  // An id is a kind and a code: "city:2267057", "airport:LIS".
  const [kind, code] = id.split(':') as [Place['kind'], string];
  return {
    place: {
      id,
      kind,
      name,
      lat,
      lon,
      zone,
      ...(countryCode !== null && { countryCode }),
      ...(region !== null && { region }),
      ...(kind === 'airport' && { iata: code }),
    },
    prominence,
    population,
    provinceId: provinceId ?? undefined,
    junction: junction ?? undefined,
    townId: townId ?? undefined,
  };
}
