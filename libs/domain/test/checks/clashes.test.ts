import { describe, expect, it } from '@jest/globals';
import {
  MAX_FINDINGS_PER_CODE,
  checkItinerary,
  localTravelMinutes,
  timeOfDay,
} from '../../src/index.js';
import {
  LISBON,
  MADRID,
  MILAN,
  ROME,
  TOKYO,
  VATICAN,
  afterFix,
  at,
  findingsOf,
  flight,
  stay,
  train,
  visit,
} from '../itineraries.js';

describe('overlap', () => {
  it('names both items and moves the second behind the first', () => {
    const items = [visit('a', '10:00', '12:00'), visit('b', '11:30', '12:30')];
    const [finding] = findingsOf('overlap', items);

    expect(finding).toMatchObject({
      severity: 'error',
      itemIds: ['a', 'b'],
      date: '2027-05-03',
      message: '“a” and “b” overlap by 30 min.',
      fix: { label: 'Move “b” to 12:00' },
    });
    expect(checkItinerary(afterFix({ items }, finding))).toEqual([]);
  });

  it.each([
    ['touch', visit('b', '12:00', '13:00'), 0],
    ['share a minute', visit('b', '11:59', '13:00'), 1],
    ['has no end and starts inside', visit('b', '11:00'), 1],
    ['has no end and starts with it', visit('b', '10:00'), 1],
    ['has no end and starts as it ends', visit('b', '12:00'), 0],
    ['is untimed', visit('b', '05-03'), 0],
    ['is a stay', stay('b', '11:00', '05-04 10:00'), 0],
    [
      'is a note',
      { kind: 'note', id: 'b', title: 'b', start: at('09:00'), end: at('13:00') } as const,
      0,
    ],
  ])('against 10:00 to 12:00, when the other: %s', (_, other, count) => {
    expect(findingsOf('overlap', [visit('a', '10:00', '12:00'), other])).toHaveLength(count);
  });

  it('compares real time, not clock time', () => {
    const inMadrid = visit('a', '10:00', '11:00', { place: MADRID });
    const inLisbon = (from: string, to: string) => visit('b', from, to, { place: LISBON });

    expect(findingsOf('overlap', [inMadrid, inLisbon('10:00', '11:00')])).toEqual([]);
    expect(findingsOf('overlap', [inMadrid, inLisbon('09:00', '10:00')])).toHaveLength(1);
  });

  it('lets two people be in two places, but not miss what everyone does', () => {
    const apart = [
      visit('ann', '10:00', '12:00', { participants: ['Ann'] }),
      visit('bob', '10:00', '12:00', { participants: ['Bob'], place: MILAN }),
    ];
    expect(checkItinerary({ items: apart })).toEqual([]);
    expect(findingsOf('overlap', [...apart, visit('all', '11:00', '13:00')])).toHaveLength(2);
  });

  it('finds every item inside a long one', () => {
    const items = [
      visit('long', '09:00', '17:00'),
      visit('a', '10:00', '11:00'),
      visit('b', '12:00', '13:00'),
    ];
    expect(findingsOf('overlap', items).map(({ itemIds }) => itemIds)).toEqual([
      ['long', 'a'],
      ['long', 'b'],
    ]);
  });

  it('moves whichever is not booked, and offers nothing when both are', () => {
    const booked = visit('b', '11:00', '13:00', { booked: true });
    const [movable] = findingsOf('overlap', [visit('a', '10:00', '12:00'), booked]);
    const [stuck] = findingsOf('overlap', [visit('a', '10:00', '12:00', { booked: true }), booked]);

    expect(movable?.fix?.label).toBe('Move “a” to 09:00');
    expect(stuck).not.toHaveProperty('fix');
  });

  it('never moves a visit to after the traveller has left town', () => {
    const items = [flight('away', '08:00', '10:30', { to: MADRID }), visit('v', '09:00', '10:00')];
    expect(findingsOf('overlap', items)[0]?.fix?.label).toMatch(/as an idea/);
  });

  it('lists a bounded number when 2,000 items all overlap, and says so', () => {
    const items = Array.from({ length: 2000 }, (_, n) => visit(`v${n}`, '10:00', '12:00'));
    const findings = findingsOf('overlap', items);

    expect(findings).toHaveLength(MAX_FINDINGS_PER_CODE);
    expect(findings.at(-1)?.message).toMatch(/More findings of this kind are not listed/);
  });
});

describe('unreachable', () => {
  const leavingRomeAtNoon = (next: string, place = VATICAN) =>
    findingsOf('unreachable', [
      visit('a', '11:00', '12:00'),
      visit('b', next, undefined, { place }),
    ]);

  it('allows exactly the local travel time across town', () => {
    const arrival = 12 * 60 + localTravelMinutes(ROME, VATICAN);

    expect(leavingRomeAtNoon(timeOfDay(arrival))).toEqual([]);
    expect(leavingRomeAtNoon(timeOfDay(arrival - 1))).toMatchObject([
      { severity: 'error', itemIds: ['a', 'b'] },
    ]);
  });

  it.each([
    ['13:00', MILAN, ['error']],
    ['15:30', MILAN, ['warning']],
    ['18:00', MILAN, []],
    ['05-04 06:00', TOKYO, ['error']],
    ['05-05 09:00', TOKYO, []],
  ])('judges a far place at %s by the fastest way there', (time, place, severities) => {
    expect(leavingRomeAtNoon(time, place).map(({ severity }) => severity)).toEqual(severities);
  });

  it('trusts a train that has no times yet', () => {
    const items = [
      visit('a', '11:00', '12:00'),
      train('t', '05-03', undefined, { to: MILAN }),
      visit('b', '15:30', '16:00', { place: MILAN }),
    ];
    expect(findingsOf('unreachable', items)).toEqual([]);
  });

  it('goes on from where a leg arrives', () => {
    const toMilan = train('t', '09:00', '12:00', { to: MILAN });

    expect(
      findingsOf('unreachable', [toMilan, visit('b', '12:10', '13:00', { place: MILAN })]),
    ).toEqual([]);
    expect(findingsOf('unreachable', [toMilan, visit('b', '12:10', '13:00')])).toHaveLength(1);
  });

  it('leaves an overlap to be reported once', () => {
    expect(leavingRomeAtNoon('11:30', MILAN)).toEqual([]);
  });
});

describe('tight-connection', () => {
  it.each([
    ['flight', flight, '11:29', 1],
    ['flight', flight, '11:30', 0],
    ['train', train, '10:29', 1],
    ['train', train, '10:30', 0],
    ['train', train, '10:00', 1],
  ])('after a %s that arrives at 10:00 (%#)', (_, leg, departure, count) => {
    const items = [leg('in', '08:00', '10:00'), flight('out', departure, '14:00')];
    expect(findingsOf('tight-connection', items)).toHaveLength(count);
  });

  it('offers a later departure, unless the leg is booked or a real quoted one', () => {
    const fixFor = (more: object) =>
      findingsOf('tight-connection', [
        flight('in', '08:00', '10:00'),
        train('out', '10:45', '12:00', more),
      ])[0]?.fix;

    expect(fixFor({})?.label).toBe('Move “out” to 11:30');
    expect(fixFor({ booked: true })).toBeUndefined();
    expect(fixFor({ timeBasis: 'quoted' })).toBeUndefined();
  });

  it('does not connect the legs of different people', () => {
    const items = [
      flight('in', '08:00', '10:00', { participants: ['Ann'] }),
      train('out', '10:10', '12:00', { participants: ['Bob'] }),
    ];
    expect(findingsOf('tight-connection', items)).toEqual([]);
  });
});
