import { mkdir, readFile, writeFile } from 'node:fs/promises';
import type { Destination, Point, ZonedPlace } from '@portolan/domain';
import type { Network } from './network.js';

/** What the build compiles from the data packages, `data/` and `guide/`. */
export interface Bundle {
  /** The rows of a `PlaceTable`. */
  readonly places: Buffer;
  /** The lines of a `NameIndex`. */
  readonly names: Buffer;
  /** A KDBush index of the first rows of `places`: the towns that are not suburbs. */
  readonly townTree: Buffer;
  readonly facts: Facts;
}

export interface Facts {
  readonly countries: Readonly<Record<string, Country>>;
  /** Countries and regions, by place id. */
  readonly areas: Readonly<Record<string, Area>>;
  /** The names and aliases that are worth correcting a typing slip to, as keys. */
  readonly wellKnown: readonly string[];
  readonly destinations: readonly Destination[];
  /** How much more a town's rooms cost than its country's, by place id. */
  readonly roomPremiums: Readonly<Record<string, number>>;
  readonly rates: Rates;
  readonly network: Network;
}

export interface Country {
  readonly currency?: string;
  /** What a visitor pays, where Germany is 1. */
  readonly priceLevel: number;
  readonly goodMonths?: readonly number[];
  readonly roadKmh: number;
  /** Present where trains reach most towns. */
  readonly railKmh?: number;
  /** Multiplies train fares, beyond the price level. */
  readonly railFareLevel: number;
}

export interface Area {
  readonly countryCodes: readonly string[];
  /** Present when it is exactly one state or province. */
  readonly provinceId?: string;
  /** Present when it is neither whole countries nor a province. */
  readonly circles?: readonly Circle[];
  /** Abbreviations that only make sense after a town's name, as keys: "or", "nsw", "fr". */
  readonly codes: readonly string[];
  /** The ids of the towns to stay in, best first. */
  readonly stopIds: readonly string[];
}

export interface Circle extends Point {
  readonly km: number;
}

export interface Rates {
  readonly date: string;
  readonly perEuro: Readonly<Record<string, number>>;
}

/** A place with what the atlas knows about it. */
export interface Entry {
  readonly place: ZonedPlace & { readonly id: string };
  readonly prominence: number;
  readonly population: number;
  readonly provinceId?: string;
  /** Where a town or airport joins the road network. */
  readonly junction?: number;
  /** The town that a suburb, sight or airport belongs to. */
  readonly townId?: string;
}

// The same folder whether this module runs from src/ or from dist/.
const FOLDER = new URL('../../dist/data/', import.meta.url);
const FILES = {
  places: new URL('places.jsonl', FOLDER),
  names: new URL('names.tsv', FOLDER),
  townTree: new URL('towns.kdbush', FOLDER),
  facts: new URL('facts.json', FOLDER),
};

export async function writeBundle({ places, names, townTree, facts }: Bundle): Promise<void> {
  await mkdir(FOLDER, { recursive: true });
  await writeFile(FILES.places, places);
  await writeFile(FILES.names, names);
  await writeFile(FILES.townTree, townTree);
  await writeFile(FILES.facts, JSON.stringify(facts));
}

export async function readBundle(): Promise<Bundle> {
  try {
    const [places, names, townTree, facts] = await Promise.all([
      readFile(FILES.places),
      readFile(FILES.names),
      readFile(FILES.townTree),
      readFile(FILES.facts, 'utf8'),
    ]);
    return { places, names, townTree, facts: JSON.parse(facts) as Facts };
  } catch (cause) {
    throw new Error('The atlas is not built. Run: pnpm --filter @portolan/atlas build', { cause });
  }
}
