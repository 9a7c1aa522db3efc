import { datesFrom } from '@portolan/domain';
import { latestPlan } from '../transcript.ts';
import { isSameTown } from './places.ts';
import { scorer } from './scorer.ts';

const DAYS = 14;

/** Two or three round trips of 14 days, with no day, night or price left open. */
export const completeFortnight = scorer('complete', function* (turn) {
  const scenarios = latestPlan(turn)?.scenarios ?? [];
  if (scenarios.length < 2) yield `There are ${scenarios.length} scenarios, not two or three.`;
  for (const scenario of scenarios) {
    for (const gap of gapsIn(scenario)) yield `“${scenario.label}” ${gap}.`;
  }
});

function* gapsIn({ start, end, items, cost, findings }) {
  const dates = datesFrom(start, end);
  const spans = (kinds) =>
    items
      .filter((item) => kinds.includes(item.kind) && item.start)
      .map((item) => ({ first: item.start.date, last: (item.end ?? item.start).date }));
  const [doings, shelters] = [spans(['visit', 'transport']), spans(['stay', 'transport'])];
  const idle = dates.filter(
    (day) => !doings.some(({ first, last }) => first <= day && day <= last),
  );
  const bedless = dates
    .slice(0, -1)
    .filter((night) => !shelters.some(({ first, last }) => first <= night && night < last));
  const legs = items.filter(({ kind }) => kind === 'transport');

  if (dates.length !== DAYS) yield `lasts ${dates.length} days`;
  if (idle.length > 0) yield `has no visit or journey on ${idle.join(', ')}`;
  if (bedless.length > 0) yield `has no bed on ${bedless.join(', ')}`;
  if (!comesHome(legs)) yield 'does not come home';
  if (cost.unpricedItemIds.length > 0) yield 'has a journey or a stay with no price';
  for (const { severity, code } of findings) {
    if (severity === 'error') yield `fails the check ${code}`;
  }
}

const comesHome = (legs) => legs.length > 1 && isSameTown(legs[0].from, legs.at(-1).to);
