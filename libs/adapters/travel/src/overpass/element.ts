import { type Category, type SightKind, type ZonedPlace, clip, textSchema } from '@portolan/domain';
import { z } from 'zod';
import { addressOf, osmId } from '../rows/openstreetmap.js';
import { optionalName } from '../rows/read-rows.js';
import type { Found } from '../source.js';

const point = { lat: z.number(), lon: z.number() };
const identity = { id: z.int(), tags: z.record(z.string(), z.string()).default({}) };

export const elementSchema = z.union([
  z.object({ type: z.literal('node'), ...identity, ...point }),
  z.object({ type: z.enum(['way', 'relation']), ...identity, center: z.object(point) }),
]);
type Element = z.infer<typeof elementSchema>;
type Tags = Element['tags'];

const LODGING = ['hotel', 'hostel', 'guest_house', 'apartment'];
const FOOD = ['restaurant', 'cafe'];

/** By the value of `tourism`, `historic`, `amenity` or `leisure`. */
const KINDS = new Map<string, SightKind>(
  Object.entries({
    museum: 'museum',
    gallery: 'gallery',
    viewpoint: 'viewpoint',
    zoo: 'zoo',
    aquarium: 'zoo',
    theme_park: 'amusement',
    castle: 'palace',
    ruins: 'ruins',
    archaeological_site: 'ruins',
    place_of_worship: 'religious',
    marketplace: 'market',
    park: 'park',
    garden: 'park',
  } as const),
);

/** Nothing for what has no name, or is neither a sight, food nor a bed. */
export function listingOf(element: Element, town: ZonedPlace): Found<'listings'> | undefined {
  const { type, id, tags } = element;
  const text = (key: string) => optionalName.parse(tags[key]);
  const [local, category] = [text('name'), categoryOf(tags)];
  if (!local || !category) return undefined;

  const { lat, lon } = 'center' in element ? element.center : element;
  const { zone, countryCode, name: city } = town;
  const address = optionalName.parse(
    addressOf({ number: text('addr:housenumber'), street: text('addr:street') }),
  );
  const kinds = [tags.tourism, tags.historic, tags.amenity, tags.leisure].flatMap(
    (value = '') => KINDS.get(value) ?? [],
  );
  // Hours that were cut short would say something else, so long ones are left out.
  const openingHours = textSchema(1000).min(1).safeParse(tags.opening_hours).data;
  return {
    place: {
      id: osmId(type, id),
      name: text('name:en') ?? local,
      lat,
      lon,
      address,
      city,
      countryCode,
      zone,
    },
    category,
    ...(category === 'sight' && { kind: kinds[0] ?? 'landmark' }),
    rank: rankOf(tags),
    summary: summaryOf(tags),
    ...(openingHours && { openingHours, hoursBasis: 'researched' }),
    otherNames: [local],
    wikidata: tags.wikidata,
    link: `https://www.openstreetmap.org/${type}/${id}`,
  };
}

function categoryOf({ tourism = '', amenity = '', historic }: Tags): Category | undefined {
  if (LODGING.includes(tourism)) return 'lodging';
  if (FOOD.includes(amenity)) return 'food';
  return historic || tourism === 'attraction' || KINDS.has(tourism) ? 'sight' : undefined;
}

/** The map has no ratings. A place that is named in many languages is one that people travel to. */
function rankOf(tags: Tags): number {
  const languages = Object.keys(tags).filter((key) => key.startsWith('name:')).length;
  const signs = [
    tags.wikidata,
    tags.tourism,
    tags.opening_hours ?? tags.website,
    languages >= 4,
    languages >= 15,
  ];
  return (tags.historic === 'memorial' ? 1 : 1.2) + 0.55 * signs.filter(Boolean).length;
}

function summaryOf({ cuisine, tourism = '', amenity = '' }: Tags): string | undefined {
  const type = [tourism, amenity].find((value) => [...LODGING, ...FOOD].includes(value));
  const words = [type, cuisine?.replaceAll(';', ', ')]
    .filter(Boolean)
    .join(': ')
    .replaceAll('_', ' ');
  return words ? clip(words.charAt(0).toUpperCase() + words.slice(1), 200) : undefined;
}
