import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { dateSchema } from './calendar.js';

export const timeSchema = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Use a time in the form 09:30.');

export const zoneSchema = z.string().refine(isZone, 'Use an IANA time zone, such as Europe/Rome.');

export const momentSchema = z
  .object({
    date: dateSchema,
    time: timeSchema.optional().describe('Local time. Absent means all day or not yet timed.'),
    zone: zoneSchema.optional().describe("Taken from the item's place when absent."),
    occurrence: z
      .enum(['earlier', 'later'])
      .optional()
      .describe('Which one is meant, on a night when the clocks skip or repeat this time.'),
  })
  .meta({ id: 'Moment' });
export type Moment = z.infer<typeof momentSchema>;

/** Minutes since 1970-01-01T00:00Z: the scale on which moments in different zones compare. */
export type Instant = number;

const MS_PER_MINUTE = 60_000;

/** An untimed moment counts as the start of its day, and one with no zone as UTC. */
export function instantOf({ date, time = '00:00', zone = 'UTC', occurrence }: Moment): Instant {
  const zoned = Temporal.PlainDateTime.from(`${date}T${time}`).toZonedDateTime(zone, {
    disambiguation: occurrence ?? 'compatible',
  });
  return zoned.epochMilliseconds / MS_PER_MINUTE;
}

/** What the clocks in `zone` show at an instant. */
export function momentAt(
  instant: Instant,
  zone: string,
): Required<Omit<Moment, 'occurrence'>> & Moment {
  const local = Temporal.Instant.fromEpochMilliseconds(Math.round(instant) * MS_PER_MINUTE)
    .toZonedDateTimeISO(zone)
    .toPlainDateTime()
    .toString({ smallestUnit: 'minute' });
  const moment = { date: local.slice(0, 10), time: local.slice(11), zone };
  return instantOf(moment) < Math.round(instant) ? { ...moment, occurrence: 'later' } : moment;
}

export function minutesBetween(from: Moment, to: Moment): number {
  return instantOf(to) - instantOf(from);
}

/** "09:30" is 570. */
export function minutesOfDay(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

/** 570 is "09:30". */
export function timeOfDay(minutes: number): string {
  const pad = (part: number) => String(part).padStart(2, '0');
  return `${pad(Math.floor(minutes / 60) % 24)}:${pad(minutes % 60)}`;
}

/** "2 h 35 min". */
export function formatDuration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  if (hours === 0) return `${rest} min`;
  return rest === 0 ? `${hours} h` : `${hours} h ${rest} min`;
}

function isZone(name: string): boolean {
  // Temporal also takes offsets and whole timestamps, which are not zones.
  if (!/^[A-Za-z][\w/+-]{0,63}$/.test(name)) return false;
  try {
    new Temporal.ZonedDateTime(0n, name);
    return true;
  } catch {
    return false;
  }
}
