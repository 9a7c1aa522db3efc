import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { distanceKm, foldText, isAroundTown, isInTown } from '@portolan/domain';
import { median } from '../../bench/benchmark.ts';
import { type Measure, mean, percent, readTable } from './tables.ts';

/** These have no one spot, so a wider miss is allowed. */
const NATURE = new Set(['nature', 'park', 'beach', 'hike', 'safari', 'ski', 'boat']);
const GEOHASH = '0123456789bcdefghjkmnpqrstuvwxyz';
const GAPS_LISTED = 40;

const destinationsOf = ({ guide }) =>
  guide.candidates({ limit: Infinity }).map(({ destination }) => destination);

/** Each sight against the position of the Wikipedia article that it names. */
export function auditPositions(world, folder: string): Measure[] {
  const sights = destinationsOf(world).flatMap(({ place }) => world.guide.sightsOf(place));
  const pages = new Map(sights.map(({ wikipedia }) => [wikipedia?.replaceAll(' ', '_'), []]));
  for (const file of readdirSync(join(folder, 'wikipedia-geotags'))) {
    const text = gunzipSync(readFileSync(join(folder, 'wikipedia-geotags', file))).toString();
    for (const [geohash, title] of text.split('\n').map((line) => line.split('\t')))
      if (title) pages.get(title)?.push(pointOf(geohash));
  }
  const matched = sights.flatMap(({ id, place, kind, wikipedia }) => {
    const points = pages.get(wikipedia?.replaceAll(' ', '_')) ?? [];
    const km = Math.min(...points.map((point) => distanceKm(point, place)));
    return points.length > 0 ? { id, km, isNear: km <= (NATURE.has(kind) ? 5 : 1) } : [];
  });
  for (const { id, km } of matched.filter(({ isNear }) => !isNear))
    console.log(`doubt ${id} lies ${km.toFixed(1)} km from its article`);
  return [
    {
      name: 'Sights near their article, %',
      ...percent(matched, ({ isNear }) => isNear),
      least: 97,
    },
  ];
}

function pointOf(geohash: string) {
  const bits = [...geohash].flatMap((letter) => [
    ...GEOHASH.indexOf(letter).toString(2).padStart(5, '0'),
  ]);
  const [lon, lat] = [360, 180].map((span, axis) => {
    const own = bits.filter((_, index) => index % 2 === axis);
    return span * ((parseInt(own.join(''), 2) + 0.5) / 2 ** own.length - 0.5);
  });
  return { lat, lon };
}

/** Monthly highs against a weather station in the same town. */
export function auditClimate(world, folder: string): Measure[] {
  const stations = readTable(folder, 'climate/wmo_normals_9120_TMAX.csv')
    .map((row) => ({
      lat: Number(row.Latitude),
      lon: Number(row.Longitude),
      highs: 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'
        .split(' ')
        .map((month) => Number(row[month])),
    }))
    .filter(({ highs }) => highs.every((high) => high > -90));
  const errors = destinationsOf(world).flatMap(({ place, profile }) => {
    const [station] = stations
      .filter((one) => isInTown(one, place))
      .sort((a, b) => distanceKm(a, place) - distanceKm(b, place));
    if (!station) return [];
    const error = mean(profile.highs.map((high, month) => Math.abs(high - station.highs[month])));
    if (error > 3) console.log(`doubt ${place.name} is ${error.toFixed(1)} °C from its station`);
    return error;
  });
  return [
    { name: 'Mean error of monthly highs, °C', value: mean(errors), of: errors.length, most: 2 },
  ];
}

/** Official lodging ceilings run above what tourists pay, so only the ratios between towns are compared. */
export function auditRooms(world, folder: string): Measure[] {
  const names = new Intl.DisplayNames('en', { type: 'region' });
  const ceilings = Map.groupBy(
    [
      ...readTable(folder, 'prices/per-diem-abroad.csv').map((row) => [
        row.Location,
        row.Country,
        row.Lodging,
      ]),
      ...readTable(folder, 'prices/per-diem-us.csv').map((row) => [
        row.DESTINATION,
        'United States',
        row['Lodging Rate'],
      ]),
    ].filter(([, , rate]) => Number(rate) > 0),
    ([town, country]) => foldText(`${town}, ${country}`),
  );
  const towns = destinationsOf(world).flatMap(({ place, profile }) => {
    const rows = ceilings.get(foldText(`${place.name}, ${names.of(place.countryCode)}`));
    return rows
      ? { ...place, ratio: profile.room / mean(rows.map(([, , rate]) => Number(rate))) }
      : [];
  });
  const errors = [...Map.groupBy(towns, ({ countryCode }) => countryCode).values()]
    .filter((own) => own.length >= 3)
    .flatMap((own) =>
      own.map(({ name, ratio }) => {
        const factor = ratio / median(own.map((town) => town.ratio));
        if (factor > 2 || factor < 0.5)
          console.log(
            `doubt a room in ${name} is ${factor.toFixed(1)} times what its country suggests`,
          );
        return 100 * Math.abs(factor - 1);
      }),
    );
  return [
    {
      name: 'Median error of room prices within a country, %',
      value: median(errors),
      of: errors.length,
    },
  ];
}

/** The places that Wikivoyage's other pages most often send readers on to, and that the guide lacks. */
export function listGaps(world, folder: string): Measure[] {
  const pages = JSON.parse(readFileSync(join(folder, 'wikivoyage-destinations.json'), 'utf8'));
  const covered = destinationsOf(world).flatMap(({ place }) => [
    place,
    ...world.guide.sightsOf(place).map((sight) => sight.place),
  ]);
  const linked = [
    ...Map.groupBy(
      Object.values(pages).flatMap(({ edges }) => edges),
      String,
    ),
  ]
    .filter(([title]) => pages[title])
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, 500)
    .map(([title]) => ({ title, lat: pages[title].lat, lon: pages[title].lng }));
  const gaps = linked.filter((page) => !covered.some((place) => isAroundTown(place, page)));
  console.log(
    `gaps  ${gaps
      .slice(0, GAPS_LISTED)
      .map(({ title }) => title)
      .join(', ')}`,
  );
  return [
    {
      name: 'Most-linked Wikivoyage places covered, %',
      ...percent(linked, (page) => !gaps.includes(page)),
    },
  ];
}
