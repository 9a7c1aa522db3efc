import { readdirSync } from 'node:fs';
import { EVENT_KINDS, currencySchema, themeSchema } from '@portolan/domain';
import { z } from 'zod';
import { LINK_MODES } from '../../bundle/network.js';
import { codeListSchema, packageFile, readYaml } from '../read-yaml.js';
import {
  commaListSchema,
  minutesSchema,
  monthsSchema,
  numberSchema,
  pointSchema,
  tableSchema,
  titleSchema,
  wordsSchema,
} from './notation.js';
import { readSightRow, readStagesRow, ticketSchema, traitsSchema } from './sight-row.js';

const yearSchema = wordsSchema.pipe(z.array(numberSchema).length(12));

const destinationSchema = z.strictObject({
  name: titleSchema,
  at: pointSchema,
  fame: numberSchema.pipe(z.int().min(1).max(5)),
  summary: z.string(),
  themes: wordsSchema.pipe(z.array(themeSchema).min(1)),
  nights: numberSchema.pipe(z.int().min(1).max(14)),
  months: monthsSchema,
  highs: yearSchema,
  rain: yearSchema,
  room: numberSchema,
  airports: codeListSchema,
  around: z.enum(['transit', 'car', 'driver']),
  dishes: commaListSchema.default([]),
  eat: commaListSchema.default([]),
  stay: commaListSchema.default([]),
  dayTrips: wordsSchema.default([]),
  sights: tableSchema(readSightRow),
  stages: tableSchema(readStagesRow).default([]),
});

const areaSchema = z
  .strictObject({
    name: titleSchema,
    months: monthsSchema.optional(),
    stops: wordsSchema.optional(),
    route: wordsSchema.optional(),
    by: z.enum(['car', 'train']).optional(),
  })
  .refine(({ stops, route }) => Boolean(stops) !== Boolean(route), 'Give either stops or route.');

function readLinkRow([ends, way, fare, months]: string[]) {
  const [from, to] = wordsSchema.pipe(z.tuple([z.string(), z.string()])).parse(ends);
  const [mode, minutes] = wordsSchema.pipe(z.tuple([z.enum(LINK_MODES), minutesSchema])).parse(way);
  return {
    from,
    to,
    mode,
    minutes,
    fare: numberSchema.optional().parse(fare || undefined),
    months: monthsSchema.optional().parse(months || undefined),
  };
}

const sharedSchema = z.strictObject({
  areas: z.record(z.string(), areaSchema).default({}),
  links: tableSchema(readLinkRow).default([]),
});

const countrySchema = sharedSchema.extend({
  currency: currencySchema,
  months: monthsSchema,
  stops: wordsSchema,
  destinations: z.record(z.string(), destinationSchema),
});

const eventSchema = z
  .strictObject({
    name: titleSchema,
    kind: z.enum(EVENT_KINDS),
    start: commaListSchema,
    days: numberSchema.pipe(z.int().min(1).max(365)),
    where: commaListSchema.transform((places) =>
      places.map((place) => {
        const [key = '', ...point] = place.split(' ');
        return { key, at: pointSchema.optional().parse(point.join(' ') || undefined) };
      }),
    ),
    visit: traitsSchema.optional(),
    ticket: ticketSchema.optional(),
    rooms: numberSchema.default(1),
    note: z.string().optional(),
  })
  .refine(({ visit, note }) => !visit || note, 'A visit needs a note.');

export type DestinationFile = z.infer<typeof destinationSchema> & {
  readonly countryCode: string;
  readonly currency: string;
};
export type AreaFile = z.infer<typeof areaSchema>;
export type EventFile = z.infer<typeof eventSchema>;
export type GuideFiles = ReturnType<typeof readGuideFiles>;

export function readGuideFiles() {
  // Every value is text until a schema reads it, so "NO" is Norway and "5-9" is no sum.
  const read = <T>(path: string, schema: z.ZodType<T>) =>
    readYaml(`guide/${path}`, schema, 'failsafe');
  const countries = readdirSync(packageFile('guide/countries'))
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .map((file) => ({
      countryCode: file.slice(0, 2).toUpperCase(),
      ...read(`countries/${file}`, countrySchema),
    }));
  const everywhere = [read('international.yaml', sharedSchema), ...countries];
  return {
    countries,
    destinations: byKey(
      countries.flatMap(({ destinations, countryCode, currency }) =>
        Object.entries(destinations).map(([key, file]): [string, DestinationFile] => [
          key,
          { ...file, countryCode, currency },
        ]),
      ),
    ),
    areas: byKey(everywhere.flatMap(({ areas }) => Object.entries(areas))),
    links: everywhere.flatMap(({ links }) => links),
    events: byKey(
      ['events.yaml', 'school-holidays.yaml'].flatMap((file) =>
        Object.entries(read(file, z.record(z.string(), eventSchema))),
      ),
    ),
  };
}

function byKey<T>(entries: readonly [string, T][]): Map<string, T> {
  const map = new Map<string, T>();
  for (const [key, entry] of entries) {
    if (map.has(key)) throw new Error(`The guide uses the key ${key} twice.`);
    map.set(key, entry);
  }
  return map;
}
