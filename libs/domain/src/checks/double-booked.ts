import type { Stay } from '../items/item.js';
import { multiplyPrice } from '../money/price.js';
import type { Entry } from '../schedule/entry.js';
import { type Nights, countOf, dateOf, nightsIn } from '../schedule/nights.js';
import type { Timeline } from '../schedule/timeline.js';
import { formatDate } from '../time/calendar.js';
import type { Finding } from './finding.js';
import { type Fix, keepAsIdeas, withFix } from './fixes.js';
import { type Subject, acrossTimelines } from './subject.js';
import { counted, titleOf } from '../text/wording.js';

type StayEntry = Entry<Stay>;

export function* doubleBookings(subject: Subject): Iterable<Finding> {
  for (const [first, second] of acrossTimelines(subject, staysSharingANight)) {
    const [a, b] = [nightsIn(first), nightsIn(second)];
    const shared = { first: b.first, until: Math.min(a.until, b.until) };
    const date = dateOf(shared.first);
    const nights =
      countOf(shared) > 1 ? `${counted(countOf(shared), 'night')} from` : 'the night of';
    yield withFix(
      {
        code: 'double-booked',
        severity: 'warning',
        itemIds: [first.item.id, second.item.id],
        date,
        message: `${titleOf(first)} and ${titleOf(second)} both cover ${nights} ${formatDate(date)}.`,
      },
      shorten(first, shared) ?? shorten(second, shared) ?? drop([second, first], shared),
    );
  }
}

function* staysSharingANight({ stays }: Timeline): Iterable<readonly [StayEntry, StayEntry]> {
  const byFirstNight = stays
    .map((stay) => ({ stay, ...nightsIn(stay) }))
    .filter((nights) => countOf(nights) > 0)
    .sort((a, b) => a.first - b.first);
  let running: typeof byFirstNight = [];
  for (const next of byFirstNight) {
    running = running.filter(({ until }) => until > next.first);
    for (const { stay } of running) yield [stay, next.stay];
    running.push(next);
  }
}

/** Gives up the shared nights, when they are at one end of the stay and others remain. */
function shorten(stay: StayEntry, shared: Nights): Fix | undefined {
  const nights = nightsIn(stay);
  const left = countOf(nights) - countOf(shared);
  const leavesEarly = shared.until === nights.until;
  if (stay.item.booked || left === 0 || (!leavesEarly && shared.first !== nights.first)) {
    return undefined;
  }
  const date = dateOf(leavesEarly ? shared.first : shared.until);
  const { id, price } = stay.item;
  const changes = {
    ...(leavesEarly ? { end: { ...stay.end, date } } : { start: { ...stay.start, date } }),
    // Only an estimate is ours to scale: any other price is what somebody stated.
    ...(price?.basis === 'estimate' && { price: multiplyPrice(price, left / countOf(nights)) }),
  };
  return {
    label: `Check ${leavesEarly ? 'out of' : 'in to'} ${titleOf(stay)} on ${formatDate(date)}`,
    operations: [{ type: 'update-item', itemId: id, changes }],
  };
}

/** Sets aside a stay that has no night of its own. */
function drop(stays: readonly StayEntry[], shared: Nights): Fix | undefined {
  const spare = stays.find(
    (stay) => !stay.item.booked && countOf(nightsIn(stay)) === countOf(shared),
  );
  return spare && keepAsIdeas([spare]);
}
