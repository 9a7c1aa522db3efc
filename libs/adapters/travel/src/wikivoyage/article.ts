import {
  type Category,
  type Point,
  type SightKind,
  type ZonedPlace,
  clip,
  distanceKm,
} from '@portolan/domain';
import { idFor, optionalName } from '../rows/read-rows.js';
import type { Found } from '../source.js';
import { type Template, plainText, templatesIn } from './wikitext.js';

export interface Article {
  readonly title: string;
  readonly url: string;
  readonly wikitext: string;
}

const CATEGORIES = new Map<string, Category>([
  ['see', 'sight'],
  ['do', 'sight'],
  ['eat', 'food'],
  ['drink', 'food'],
  ['sleep', 'lodging'],
]);

/** Listings have no kind, so it is read from the name. */
const KINDS: readonly (readonly [RegExp, SightKind])[] = [
  [/museum|museo|musée|museu/i, 'museum'],
  [/gallery/i, 'gallery'],
  [/church|cathedral|basilica|mosque|temple|shrine|synagogue|monastery|abbey/i, 'religious'],
  [/palace|castle|fortress/i, 'palace'],
  [/\b(park|gardens?)\b/i, 'park'],
  [/beach/i, 'beach'],
  [/market|bazaar/i, 'market'],
  [/\bzoo\b|aquarium/i, 'zoo'],
];

/** Farther than this, a coordinate is a slip or a day's outing. */
const REACH_KM = 40;
const SUMMARY_LENGTH = 240;

export function positionOf({ wikitext }: Article): Point | undefined {
  const geo = templatesIn(wikitext).find(({ name }) => name === 'geo');
  return pointOf(geo?.fields.get('1'), geo?.fields.get('2'));
}

/** A big city keeps its listings on subpages, such as Kyoto/Higashiyama. */
export function districtsOf({ title, wikitext }: Article): string[] {
  const links = Array.from(wikitext.matchAll(/\[\[([^[\]|#]{1,200})[\]|#]/g), ([, link = '']) =>
    link
      .replaceAll('_', ' ')
      .trim()
      .replace(/^\//, () => `${title}/`)
      .replace(/\/$/, ''),
  );
  return [...new Set(links.filter((link) => link.startsWith(`${title}/`)))];
}

/** Those that have a name and a position. */
export function listingsOf({ url, wikitext }: Article, town: ZonedPlace): Found<'listings'>[] {
  return templatesIn(wikitext).flatMap((template) => {
    const text = (field: string) => optionalName.parse(plainText(template.fields.get(field) ?? ''));
    const type = template.name === 'listing' ? (text('type')?.toLowerCase() ?? '') : template.name;
    const [category, name] = [CATEGORIES.get(type), text('name')];
    const point = pointOf(template.fields.get('lat'), template.fields.get('long'));
    if (!category || !name || !point || distanceKm(point, town) > REACH_KM) return [];

    const { zone, countryCode, name: city } = town;
    const summary = clip(plainText(template.fields.get('content') ?? ''), SUMMARY_LENGTH);
    const kind =
      type === 'do' ? 'experience' : (KINDS.find(([words]) => words.test(name))?.[1] ?? 'landmark');
    return {
      place: {
        id: idFor('wikivoyage', name, point),
        name,
        ...point,
        address: text('address'),
        city,
        countryCode,
        zone,
      },
      category,
      ...(category === 'sight' && { kind }),
      rank: rankOf(type, template),
      summary: summary || undefined,
      hoursNote: text('hours'),
      otherNames: [text('alt') ?? []].flat(),
      wikidata: text('wikidata'),
      link: url,
    };
  });
}

/** The more that editors have bothered with a place, the more it is likely to matter. */
function rankOf(type: string, { fields }: Template): number {
  const signs = [
    fields.get('wikidata'),
    fields.get('image'),
    (fields.get('content') ?? '').length > 200,
  ];
  return (type === 'do' ? 1 : 2) + 0.6 * signs.filter(Boolean).length;
}

function pointOf(lat: string | undefined, lon: string | undefined): Point | undefined {
  const point = { lat: Number(lat || NaN), lon: Number(lon || NaN) };
  return Math.abs(point.lat) <= 90 && Math.abs(point.lon) <= 180 ? point : undefined;
}
