import { currencySchema, interestSchema, sightKindSchema } from '@portolan/domain';
import { z } from 'zod';
import {
  commaListSchema,
  minutesSchema,
  monthsSchema,
  numberSchema,
  pointSchema,
  titleSchema,
  wordsSchema,
} from './notation.js';

const ACCESS = ['step-free', 'steps', 'strenuous'] as const;
const TIMES = ['dawn', 'morning', 'afternoon', 'evening', 'night'] as const;
const WAYS = ['tour', 'boat', 'train', 'bus', 'flight', 'car'] as const;
const OTHERS = ['indoor', 'kids', 'daily', 'season', 'ends'];
const flagSchema = z.enum<string[]>([
  ...interestSchema.options,
  ...ACCESS,
  ...TIMES,
  ...WAYS,
  ...OTHERS,
]);
/** What each day of a trek or a cruise is taken to last. */
const DAY_OUT_MINUTES = 7 * 60;

/** "hike 4 4h hiking views strenuous tour:3h season:4-11". */
export const traitsSchema = wordsSchema.transform(([kind, rank, length = '', ...words]) => {
  const flags = new Map(
    words.map((word) => {
      const [flag, value] = word.split(':');
      return [flagSchema.parse(flag), value];
    }),
  );
  const among = <Flag extends string>(options: readonly Flag[]) =>
    [...flags.keys()].filter((flag): flag is Flag => options.includes(flag as Flag));
  const days = /^\d+d$/.test(length) ? parseInt(length, 10) : 0;
  const [by] = among(WAYS);
  return {
    kind: sightKindSchema.parse(kind),
    rank: z.int().min(1).max(5).parse(Number(rank)),
    minutes: days > 0 ? DAY_OUT_MINUTES : minutesSchema.parse(length),
    days: days > 1 ? days : undefined,
    interests: z.array(interestSchema).min(1).parse(among(interestSchema.options)),
    indoor: flags.has('indoor'),
    suitsChildren: flags.has('kids'),
    daily: flags.has('daily') || undefined,
    access: ACCESS.findLast((access) => flags.has(access)),
    bestTime: among(TIMES)[0],
    months: monthsSchema.optional().parse(flags.get('season')),
    excursion: by && { by, minutes: minutesSchema.parse(flags.get(by)) },
    ends: flags.get('ends'),
  };
});

/** "20" or "USD 40". */
export const ticketSchema = wordsSchema.transform((words) => ({
  amount: numberSchema.parse(words.at(-1)),
  currency: currencySchema.optional().parse(words.at(-2)),
}));

const unlessEmpty = <T>(schema: z.ZodType<T, string>) =>
  z
    .string()
    .transform((text) => text || undefined)
    .pipe(schema.optional());

const columnsSchema = z.tuple([
  titleSchema,
  pointSchema,
  traitsSchema,
  unlessEmpty(ticketSchema),
  unlessEmpty(z.string()),
  unlessEmpty(z.string()),
  z.string().min(1),
]);

export function readSightRow(columns: string[]) {
  const [title, point, traits, ticket, openingHours, article, note] = columnsSchema.parse(columns);
  const wikipedia = article === '=' ? title.name : article;
  return { ...title, ...point, ...traits, ticket, openingHours, wikipedia, note };
}
export type SightRow = ReturnType<typeof readSightRow>;

/** "Inca Trail | Wayllabamba -13.262 -72.447, Pacaymayo -13.235 -72.498". */
export function readStagesRow([sight, ends]: string[]) {
  const stages = commaListSchema.parse(ends).map((end) => {
    const words = wordsSchema.parse(end);
    const name = z.string().min(1).parse(words.slice(0, -2).join(' '));
    return { name, ...pointSchema.parse(words.slice(-2).join(' ')) };
  });
  return { sight, stages };
}
