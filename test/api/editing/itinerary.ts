import { beforeAll, expect, it } from '@jest/globals';
import { addDays, daysOf, minutesBetween } from '@portolan/domain';
import { REAL_TODAY } from '../../support/fakes/others.js';
import { ROME, created, euros, titlesOf, tripOf, visit } from '../support/trips.js';

const MADRID = { name: 'Madrid', lat: 40.42, lon: -3.7 };
const findingsOf = ({ findings }, code) => findings.filter((finding) => finding.code === code);

export function itinerary(api, fakes) {
  let me;
  beforeAll(async () => {
    me = await api.signUp();
  });

  it.each([
    ['2027-03-26', '2027-03-30', 5],
    ['2027-10-30', '2027-11-02', 4],
  ])('has every day from %s to %s, across the change of clocks', async (start, end, count) => {
    const days = daysOf((await tripOf(me, { start, end, items: [visit('last', end)] })).trip);
    expect(days).toHaveLength(count);
    expect(titlesOf(days.at(-1))).toEqual(['last']);
  });

  it('takes the zone from the place, and so knows how long the night bus takes', async () => {
    const [start, end] = [
      { date: '2027-03-27', time: '22:00' },
      { date: '2027-03-28', time: '07:00' },
    ];
    const bus = { kind: 'transport', title: 'Bus', mode: 'bus', from: MADRID, to: MADRID };
    const [saved] = (await tripOf(me, { items: [{ ...bus, start, end }] })).trip.items;
    expect(minutesBetween(saved.start, saved.end)).toBe(8 * 60);
  });

  it('tells of a time that is skipped or repeated, until the person says which', async () => {
    const items = ['2027-03-28', '2027-10-31'].map((date) =>
      visit(date, date, '02:30', { place: MADRID }),
    );
    const { trip, path, open } = await tripOf(me, { items });
    expect(findingsOf(trip, 'clock-change')).toHaveLength(2);
    const start = { ...items[1].start, occurrence: 'later' };
    await me.patch(`${path}/items/2027-10-31`, { start }).expect(200);
    expect(findingsOf(await open(), 'clock-change')).toMatchObject([{ itemIds: ['2027-03-28'] }]);
  });

  it('loses nothing when it is moved and shortened, and leaves the booking alone', async () => {
    const { trip, path, open } = await tripOf(me, {
      start: '2027-05-03',
      end: '2027-05-06',
      items: [
        ...[3, 4, 5, 6].map((day) => visit(`v${day}`, `2027-05-0${day}`, '10:00')),
        visit('ticket', '2027-05-04', '15:00', { booked: true }),
      ],
    });
    await me.patch(path, { start: '2027-06-07', end: '2027-06-09' }).expect(200);
    const moved = await open();
    expect(moved.items.map(({ start }) => start?.date)).toEqual([
      ...['2027-06-07', '2027-06-08', '2027-06-09'],
      undefined,
      '2027-05-04',
    ]);
    expect(findingsOf(moved, 'outside-trip')).toMatchObject([{ itemIds: ['ticket'] }]);
    expect((await me.post(`${path}/undo`).expect(200)).body.items).toEqual(trip.items);
  });

  it('keeps an untimed item where it was dragged', async () => {
    const day = '2027-05-03';
    const times = { market: '09:00', ferry: '11:00', lighthouse: '14:00' };
    const items = Object.entries(times).map(([id, time]) => visit(id, day, time));
    const { path, open } = await tripOf(me, { items });
    await created(me, `${path}/items`, visit('postcards', day));
    const operations = [{ type: 'move-item', itemId: 'postcards', after: 'ferry' }];
    await me.post(`${path}/edits`, { operations }).expect(200);
    expect(titlesOf(daysOf(await open())[0])).toEqual([
      'market',
      'ferry',
      'postcards',
      'lighthouse',
    ]);
  });

  it('warns more loudly as free cancellation nears its end, and not after it', async () => {
    const items = [-2, 1, 5, 20].map((days) =>
      visit(`in${days}`, undefined, undefined, { cancelBy: { date: addDays(REAL_TODAY, days) } }),
    );
    expect(findingsOf((await tripOf(me, { items })).trip, 'cancellation-deadline')).toMatchObject([
      { itemIds: ['in1'], severity: 'warning' },
      { itemIds: ['in5'], severity: 'info' },
    ]);
  });

  it('suggests what to pack from the weather, less what is on the checklist', async () => {
    const [start, end] = [REAL_TODAY, addDays(REAL_TODAY, 3)];
    const stay = {
      kind: 'stay',
      title: 'Inn',
      place: ROME,
      start: { date: start },
      end: { date: end },
    };
    const { path, open } = await tripOf(me, { start, end, items: [stay] });
    const { weather, items } = await open('/packing');
    expect([weather, ...items.map(({ code }) => code)]).toEqual(['ok', 'rain', 'layer']);

    const task = { title: items[0].title.toUpperCase(), group: 'packing' };
    await me.post(`${path}/edits`, { operations: [{ type: 'add-task', task }] }).expect(200);
    expect((await open('/packing')).items).toEqual([items[1]]);
  });

  it('says nothing of clothes when the weather source fails', async () => {
    fakes.script('open-meteo', (response) => response.writeHead(404).end());
    const items = [visit('Prado', REAL_TODAY, '10:00', { place: MADRID })];
    const { open } = await tripOf(me, { start: REAL_TODAY, end: REAL_TODAY, items });
    expect(await open('/packing')).toMatchObject({ weather: 'failed', items: [{ code: 'shoes' }] });
  });

  it('counts a missing price as missing, and not as nothing', async () => {
    const leg = { kind: 'transport', from: MADRID, to: ROME };
    const { open } = await tripOf(me, {
      budget: euros(1000),
      items: [
        { ...leg, title: 'Flights', mode: 'flight', price: euros(3 * 180) },
        { kind: 'stay', title: 'Flat', place: ROME, price: euros(4 * 110) },
        visit('Tour', undefined, undefined, { price: euros(3 * 40) }),
        { ...leg, id: 'ferry', title: 'Ferry', mode: 'ferry' },
      ].map((item) => ({ ...item, start: { date: '2027-05-03' } })),
    });
    expect(await open('/accounts')).toMatchObject({
      planned: 110_000,
      budget: 100_000,
      unpricedItemIds: ['ferry'],
    });
    expect(findingsOf(await open(), 'over-budget')[0].message).toContain('at least €100 over');
  });

  it('keeps a paid cost at its rate when the rate moves', async () => {
    const { path, open } = await tripOf(me, { currency: 'EUR' });
    const pay = (paidBy, amount) =>
      created(me, `${path}/expenses`, {
        title: 'Dinner',
        paidBy,
        amount,
        split: [{ person: 'A' }, { person: 'B' }],
      });
    const crowns = { minorUnits: 250_000, currency: 'CZK' };
    await pay('A', euros(90));
    const { id } = await pay('B', crowns);
    const accounts = await open('/accounts');
    expect(accounts).toMatchObject({
      spent: 19_000,
      settlements: [{ from: 'A', to: 'B', minorUnits: 500 }],
    });

    fakes.edit('frankfurter', (rates) =>
      rates.map((row) => (row.quote === 'CZK' ? { ...row, rate: 24 } : row)),
    );
    await api.restart();
    await me.patch(`${path}/expenses/${id}`, { title: 'Supper', amount: crowns }).expect(200);
    expect(await open('/accounts')).toEqual(accounts);
    await pay('B', crowns);
    expect((await open('/accounts')).spent).toBe(19_000 + 10_417);
  });
}
