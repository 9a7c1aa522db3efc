import {
  type Entry,
  type Instant,
  type IsoDate,
  type Item,
  type Visit,
  addDays,
  entriesOf,
  instantOf,
  isInTown,
  minutesOf,
  shareAPerson,
} from '@portolan/domain';
import { HOUR } from '../days/clock.js';
import { isFreeTime, overlap, startingAt } from './edits.js';
import { type ReplanInput, findingsFor } from './replan-input.js';
import { bedsAround, stopoversOf, timeAt } from './stopovers.js';

const STEP_MINUTES = 15;
const DAY_BEGINS = '09:00';
/** With no hours to go by, a daytime visit is not put later than this. */
const DAYTIME_MINUTES = 10 * HOUR;
const EVENING_MINUTES = 13.5 * HOUR;
const NEARBY_DAYS = [0, 1, 2, 3, -1, -2, -3];

/** Quarter hours from one instant to another. */
export function quartersBetween(from: Instant, until: Instant): Instant[] {
  const first = Math.ceil(from / STEP_MINUTES) * STEP_MINUTES;
  const count = Math.floor((until - first) / STEP_MINUTES) + 1;
  return Array.from({ length: count }, (_, step) => first + step * STEP_MINUTES);
}

/** The first and last sensible starts on a date. A visit planned for the evening may stay in it. */
export function startsOn(date: IsoDate, visit: Entry): [Instant, Instant] {
  const morning = instantOf({ date, time: DAY_BEGINS, zone: visit.start.zone });
  const planned = instantOf({ ...visit.start, date });
  const length = minutesOf(visit);
  if (planned + length <= morning + DAYTIME_MINUTES)
    return [morning, morning + DAYTIME_MINUTES - length];
  return [
    Math.min(planned, morning + 8 * HOUR),
    Math.max(planned, morning + EVENING_MINUTES - length),
  ];
}

/** The item at the first of the instants where it disturbs none of `others` and passes the checker. */
export function firstFit<T extends Item>(
  input: ReplanInput,
  others: readonly Item[],
  entry: Entry<T>,
  instants: readonly Instant[],
): T | undefined {
  const [from, until] = [Math.min(...instants) - 24 * HOUR, Math.max(...instants) + 24 * HOUR];
  const company = others.filter((item) => item.kind !== 'stay' && shareAPerson(item, entry.item));
  const nearby = entriesOf(company).filter(
    ({ item, startsAt, endsAt }) => endsAt >= from && startsAt <= until && !isFreeTime(item),
  );
  const { item } = entry;
  const windows =
    item.kind === 'visit'
      ? stopoversOf(company).map((stopover) => timeAt(item.place, stopover))
      : undefined;

  for (const startsAt of instants) {
    const endsAt = startsAt + minutesOf(entry);
    if (nearby.some((other) => overlap(other, { ...entry, startsAt, endsAt }))) continue;
    if (windows?.every(([ready, leaves]) => startsAt < ready || endsAt > leaves)) continue;
    const moved = startingAt(entry, startsAt);
    const findings = findingsFor(input, [...nearby.map((other) => other.item), moved]);
    if (!findings.some(({ itemIds }) => itemIds.includes(item.id))) return moved;
  }
  return undefined;
}

/** A visit moved into a gap after `notBefore`: that day, or on a day nearby in the same town. */
export function intoAGap(
  input: ReplanInput,
  others: readonly Item[],
  visit: Entry<Visit>,
  notBefore: Instant,
  onlyOn?: IsoDate,
): Visit | undefined {
  const { start, end } = input.trip;
  const { place } = visit.item;
  const stopovers = stopoversOf(others.filter((item) => shareAPerson(item, visit.item)));
  const original = stopoversOf(input.trip.items.filter((item) => shareAPerson(item, visit.item)));
  const cameBy = original.findLast(
    ({ arrival }) => !arrival || arrival.leg.startsAt <= visit.startsAt,
  )?.arrival;
  const inTown = stopovers
    .filter(({ arrival }) => {
      const leg = arrival?.leg.item;
      return leg?.id === cameBy?.leg.item.id || (leg && isInTown(leg.to, place));
    })
    .map((stopover) => timeAt(place, stopover));

  for (const days of NEARBY_DAYS) {
    const date = addDays(visit.start.date, days);
    if (date !== (onlyOn ?? date)) continue;
    const beds = bedsAround(others, date);
    const sleepsElsewhere = beds.length > 0 && beds.every((bed) => !isInTown(bed, place));
    if (days !== 0 && (sleepsElsewhere || date < (start ?? date) || date > (end ?? date))) continue;

    const wanted = instantOf({ ...visit.start, date });
    const instants = quartersBetween(...startsOn(date, visit))
      .filter((at) => at >= notBefore && inTown.some(([from, until]) => from <= at && at < until))
      .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
    const moved = instants.length > 0 ? firstFit(input, others, visit, instants) : undefined;
    if (moved) return moved;
  }
  return undefined;
}
