import { expect, it } from '@jest/globals';
import { type Item, stressOf, timeOfDay } from '../../src/index.js';
import {
  LOS_ANGELES,
  MADRID,
  ROME,
  TOKYO,
  at,
  flight,
  stay,
  train,
  visit,
} from '../itineraries.js';

/** One-hour trains with an hour between them. */
const trains = (count: number) =>
  Array.from({ length: count }, (_, n) =>
    train(`t${n}`, timeOfDay(480 + n * 120), timeOfDay(540 + n * 120)),
  );
const morning = train('a', '07:00', '08:00');
const evening = train('a', '20:00', '22:00');
const nextMorning = train('b', '05-04 07:00', '05-04 09:00');

it.each<[string, number, Item[]]>([
  ['no travel', 1, []],
  ['a direct train', 1, trains(1)],
  ['one transfer', 2, trains(2)],
  ['two transfers', 3, trains(3)],
  ['three transfers', 4, trains(4)],
  ['four transfers', 5, trains(5)],
  [
    'four direct trains on four days',
    1,
    [3, 4, 5, 6].map((d) => train(`t${d}`, `05-0${d} 09:00`, `05-0${d} 12:00`)),
  ],
  ['29 minutes after a train', 4, [morning, train('b', '08:29', '10:00')]],
  ['30 minutes after a train', 2, [morning, flight('b', '08:30', '10:00')]],
  ['89 minutes after a flight', 4, [flight('a', '07:00', '08:00'), train('b', '09:29', '10:00')]],
  ['90 minutes after a flight', 2, [flight('a', '07:00', '08:00'), train('b', '09:30', '10:00')]],
  ['a wait of 12 hours', 2, [morning, train('b', '20:00', '21:00')]],
  ['a wait of over 12 hours', 1, [morning, train('b', '20:01', '21:00')]],
  [
    'a visit between two legs',
    1,
    [morning, visit('v', '09:00', '10:00'), train('b', '11:00', '12:00')],
  ],
  [
    'an untimed visit listed between them',
    1,
    [morning, visit('v', '05-03'), train('b', '11:00', '12:00')],
  ],
  [
    'a note between them',
    2,
    [
      morning,
      { kind: 'note', id: 'n', title: 'Lunch', start: at('09:00') },
      train('b', '11:00', '12:00'),
    ],
  ],
  ['a night’s wait', 2, [evening, nextMorning]],
  ['a night in a hotel between them', 1, [evening, stay('s', '15:00', '05-04 11:00'), nextMorning]],
  [
    'a check-in time that falls during a change',
    2,
    [train('a', '12:00', '14:00'), stay('s', '15:00', '05-05'), train('b', '16:00', '18:00')],
  ],
  ['four hours that end after midnight', 4, [train('a', '20:01', '05-04 00:01')]],
  ['four hours that end at midnight', 1, [train('a', '20:00', '05-04 00:00')]],
  ['under four hours in the night', 1, [train('a', '00:30', '04:29')]],
  ['four hours from 04:59', 4, [train('a', '04:59', '08:59')]],
  ['four hours from 05:00', 1, [train('a', '05:00', '09:00')]],
  [
    'four hours by the clock and three in fact',
    1,
    [train('a', '03-28 00:00', '03-28 04:00', { from: MADRID, to: MADRID })],
  ],
  [
    'a day flight that lands on the next date',
    1,
    [flight('a', '11:00', '05-04 14:30', { from: LOS_ANGELES, to: TOKYO })],
  ],
  [
    'a night flight that lands on the same date',
    4,
    [flight('a', '17:00', '11:00', { from: TOKYO, to: LOS_ANGELES })],
  ],
  ['a night train and a tight change', 5, [train('a', '22:00', '05-04 06:50'), nextMorning]],
  ['three transfers, one of them tight', 5, [...trains(3), train('d', '13:10', '14:00')]],
  [
    'two tight changes, which are one kind of trigger',
    4,
    [morning, train('b', '08:10', '09:00'), train('c', '09:10', '10:00')],
  ],
  ['one leg through two nights', 5, [train('a', '20:00', '05-05 08:00')]],
  [
    'two night trains running',
    5,
    [train('a', '22:00', '05-04 10:00'), train('b', '05-04 21:00', '05-05 07:00')],
  ],
  ['two people on a train each', 1, trains(2).map((leg) => ({ ...leg, participants: [leg.id] }))],
])('scores %s as %i', (_, score, items) => {
  expect(stressOf(items).score).toBe(score);
});

it('describes each journey, in order of time', () => {
  const items = [
    train('home', '05-09 09:00', '05-09 10:00'),
    train('b', '08:10', '10:00', { to: ROME }),
    morning,
  ];

  expect(stressOf(items)).toEqual({
    score: 4,
    journeys: [
      {
        itemIds: ['a', 'b'],
        score: 4,
        transfers: 1,
        minutes: 180,
        factors: [{ kind: 'tight-connection', itemIds: ['a', 'b'] }],
      },
      { itemIds: ['home'], score: 1, transfers: 0, minutes: 60, factors: [] },
    ],
  });
});
