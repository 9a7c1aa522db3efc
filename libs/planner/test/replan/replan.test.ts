import { describe, expect, it } from '@jest/globals';
import { addDays, minutesBetween } from '@portolan/domain';
import { replan } from '../../src/replan/replan.js';
import { ALDER, START, drafts, errorsIn, named, ofKind, sightIn, sightsIn } from '../world.js';

const [{ brief, start, end, items: planned }] = drafts({ candidates: [named(ALDER)], days: 4 });
const FULL_DAY = addDays(START, 1);
const visitsOn = (items, date) =>
  ofKind(items, 'visit').filter((visit) => visit.start?.date === date);

function propose(request, items = planned, extra = []) {
  const trip = {
    version: 1,
    name: 'Alder',
    start,
    end,
    currency: 'EUR',
    budget: null,
    brief,
    items,
    expenses: [],
    checklist: [],
  };
  const towns = [{ place: ALDER, sights: [...sightsIn(ALDER), ...extra], dayTrips: [] }];
  return replan({ trip, request, towns, holidays: {} });
}

describe('optimising a day', () => {
  const [first, second] = visitsOn(planned, FULL_DAY);
  const clashing = (fields) =>
    planned.map((item) =>
      item === second ? { ...item, start: first.start, end: first.end, ...fields } : item,
    );

  it('parts visits that clash, and touches no other day', () => {
    const { changes, findings } = propose({ type: 'optimise-day', date: FULL_DAY }, clashing());
    expect(errorsIn(findings)).toEqual([]);
    expect(new Set(changes.map(({ before, after }) => (before ?? after).start.date))).toEqual(
      new Set([FULL_DAY]),
    );
  });

  it('moves the others around a booking', () => {
    const { changes, findings } = propose(
      { type: 'optimise-day', date: FULL_DAY },
      clashing({ booked: true }),
    );
    expect([errorsIn(findings), changes.filter(({ before }) => before?.id === second.id)]).toEqual([
      [],
      [],
    ]);
  });
});

it('moves a late train by its delay, and leaves no clash behind it', () => {
  const [train] = ofKind(planned, 'transport');
  const { changes, findings } = propose({ type: 'delay', itemId: train.id, minutes: 180 });
  const { after } = changes.find(({ before }) => before?.id === train.id);
  expect([minutesBetween(train.end, after.end), errorsIn(findings)]).toEqual([180, []]);
});

it('offers a sight near by in the time of one that is closed', () => {
  const [closed] = visitsOn(planned, FULL_DAY);
  const spare = sightIn(ALDER, 'Spare', { minutes: 45 });
  const { changes } = propose({ type: 'closed', itemId: closed.id }, planned, [spare]);
  expect(changes.find(({ before }) => before?.id === closed.id).after.start).toBeUndefined();
  expect(changes.filter(({ before }) => !before).map(({ after }) => after.title)).toEqual([
    'Spare',
  ]);
});

it('fills a free day with sights not yet seen, and with no trek', () => {
  const emptied = planned.filter((item) => item.start.date !== FULL_DAY);
  const trek = sightIn(ALDER, 'High Trail', { rank: 5, days: 2, minutes: 420 });
  const { changes, findings } = propose({ type: 'fill-free-days' }, emptied, [trek]);
  const added = visitsOn(
    changes.flatMap(({ after }) => after ?? []),
    FULL_DAY,
  ).map(({ title }) => title);
  expect(added.sort()).toEqual(
    visitsOn(planned, FULL_DAY)
      .map(({ title }) => title)
      .sort(),
  );
  expect(errorsIn(findings)).toEqual([]);
});
