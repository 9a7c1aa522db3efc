import { openIntervals } from '../hours/open-intervals.js';
import type { Visit } from '../items/item.js';
import { type Entry, isKind, minutesOf } from '../schedule/entry.js';
import { type Activity, shareAPerson } from '../schedule/timeline.js';
import { type IsoDate, addDays, formatDate } from '../time/calendar.js';
import { type Instant, clockChangeAt, instantOf, momentAt } from '../time/moment.js';
import { MINUTES_PER_DAY } from '../time/zone.js';
import type { Finding } from './finding.js';
import type { Subject } from './subject.js';
import { travelTime } from './travel-time.js';
import { titleOf } from './wording.js';

export type Fix = NonNullable<Finding['fix']>;

/** A visit is not moved outside these hours, unless it was outside them already. */
const WAKING_HOURS = [8 * 60, 22 * 60] as const;
const NEARBY_DAYS = [1, -1, 2, -2, 3, -3];
const SAME_TOWN_MINUTES = 45;
/** The time kept free before a leg leaves and after it arrives. */
const BOARDING_MINUTES = { flight: 120, other: 15 };
const ASSUMED_VISIT_MINUTES = 60;

/** The length of a visit, with a guess for one that has no times. */
export function visitMinutes(visit: Entry): number {
  return visit.start.time && visit.end.time ? minutesOf(visit) : ASSUMED_VISIT_MINUTES;
}

export function withFix(finding: Finding, fix: Fix | undefined): Finding {
  return fix ? { ...finding, fix } : finding;
}

/** Takes entries off the calendar without deleting them. */
export function keepAsIdeas(entries: readonly Entry[]): Fix {
  const [only] = entries;
  return {
    label:
      only && entries.length === 1
        ? `Keep ${titleOf(only)} as an idea, with no date`
        : `Keep ${entries.length} visits as ideas, with no date`,
    operations: entries.map(({ item }) => ({ type: 'move-item', itemId: item.id, date: null })),
  };
}

/** Parts two activities by moving a visit if one can move, or else by taking a later leg. */
export function separate(subject: Subject, first: Activity, second: Activity): Fix | undefined {
  const visits = [second, first].filter(isKind('visit')).filter(({ item }) => !item.booked);
  for (const visit of visits) {
    const fix = moveToFreeTime(subject, visit);
    if (fix) return fix;
  }
  if (visits.length > 0) return keepAsIdeas(visits.slice(0, 1));
  return leaveLater(second, first.endsAt + bufferBetween(first, second));
}

/** A quoted leg is a real departure, which cannot be had at another time by wishing. */
export function leaveLater(leg: Activity, earliest: Instant): Fix | undefined {
  if (leg.item.booked || leg.item.timeBasis === 'quoted') return undefined;
  return moveTo(leg, roundUp(earliest));
}

/** The nearest time that is open, free and within reach: that day, or a day nearby in that town. */
export function moveToFreeTime(subject: Subject, visit: Entry<Visit>): Fix | undefined {
  for (const days of [0, ...NEARBY_DAYS]) {
    const date = addDays(visit.start.date, days);
    const others = (subject.activitiesOn.get(date) ?? []).filter(
      ({ item }) => item !== visit.item && shareAPerson(item, visit.item),
    );
    if (days !== 0 && !isInTown(subject, visit, date, others)) continue;

    const wanted = instantOf({ ...visit.start, date });
    const [nearest] = freeStarts(subject, visit, date, others)
      .map(([from, to]) => Math.min(Math.max(from, wanted), to))
      .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
    if (nearest === undefined) continue;
    if (visit.start.time) return moveTo(visit, nearest);
    return {
      label: `Move ${titleOf(visit)} to ${formatDate(date)}`,
      operations: [{ type: 'move-item', itemId: visit.item.id, date }],
    };
  }
  return undefined;
}

/** With nothing planned on a date, the traveller is taken to be where they were the day before. */
function isInTown(subject: Subject, visit: Entry, date: IsoDate, others: readonly Activity[]) {
  if (date < (subject.start ?? date) || date > (subject.end ?? date)) return false;
  const [from, to] = [visit.start.date, date].sort() as [IsoDate, IsoDate];
  for (let day = from; day <= to; day = addDays(day, 1)) {
    if (subject.activitiesOn.get(day)?.some(isKind('transport'))) return false;
  }
  return others.every((other) => travelTime(other, visit).usual <= SAME_TOWN_MINUTES);
}

/** The ranges of instants at which the visit could begin. */
function freeStarts(
  { holidays }: Subject,
  visit: Entry<Visit>,
  date: IsoDate,
  others: readonly Activity[],
): [Instant, Instant][] {
  const { place, openingHours } = visit.item;
  const length = visitMinutes(visit);
  const midnight = instantOf({ date, time: '12:00', zone: place.zone ?? visit.start.zone }) - 720;
  const open = openIntervals(openingHours, date, { place, holidays }) ?? [[0, MINUTES_PER_DAY]];
  const ownStart = instantOf({ ...visit.start, date }) - midnight;
  const earliest = Math.min(WAKING_HOURS[0], visit.start.time ? ownStart : Infinity);
  const latest = Math.max(WAKING_HOURS[1], ownStart + length);

  const timed = others.filter(({ start }) => start.time);
  const gaps: [Instant, Instant][] = [];
  let freeFrom = -Infinity;
  for (const other of timed) {
    const freeUntil = other.startsAt - bufferBetween(visit, other);
    if (freeFrom + length <= freeUntil) gaps.push([freeFrom, freeUntil]);
    const busyUntil =
      other.item.kind === 'visit' ? other.startsAt + visitMinutes(other) : other.endsAt;
    freeFrom = Math.max(freeFrom, busyUntil + bufferBetween(other, visit));
  }
  gaps.push([freeFrom, Infinity]);

  return gaps.flatMap(([from, to]) =>
    open.flatMap(([opens, closes]): [Instant, Instant][] => {
      const first = roundUp(Math.max(from, midnight + Math.max(opens, earliest)));
      const last = -roundUp(
        Math.max(length, 1) - Math.min(to, midnight + Math.min(closes, latest)),
      );
      return first <= last ? [[first, last]] : [];
    }),
  );
}

/** The minutes to allow between two activities, so that the move causes no new finding. */
function bufferBetween(entry: Activity, next: Activity): number {
  const waits = [entry, next].map(({ item }) => {
    if (item.kind === 'visit') return 0;
    return item.mode === 'flight' ? BOARDING_MINUTES.flight : BOARDING_MINUTES.other;
  });
  const isConnection = entry.item.kind === 'transport' && next.item.kind === 'transport';
  return travelTime(entry, next).usual + Math.max(...waits, isConnection ? 30 : 0);
}

function moveTo(entry: Entry, instant: Instant): Fix | undefined {
  const moment = momentAt(instant, entry.start.zone);
  if (clockChangeAt(moment)) return undefined;
  const { date, time } = moment;
  const when = date === entry.start.date ? time : `${formatDate(date)} at ${time}`;
  return {
    label: `Move ${titleOf(entry)} to ${when}`,
    operations: [{ type: 'move-item', itemId: entry.item.id, date, time }],
  };
}

/** To the next five minutes. */
function roundUp(instant: Instant): Instant {
  return Math.ceil(instant / 5) * 5;
}
