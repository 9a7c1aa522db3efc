import { describe, expect, it } from '@jest/globals';
import { openAtlas } from '../dist/index.js';

const { atlas, estimator } = await openAtlas();
const town = (name) => atlas.named(name).find(({ place }) => place.kind === 'city').place;
const pricing = { party: { adults: 2, childAges: [] }, currency: 'EUR', date: '2027-05-10' };
const ways = (from, to) => estimator.connections(town(from), town(to), pricing);
const modesOf = ({ legs }) => legs.map(({ mode }) => mode);
const night = (name, changes) =>
  estimator.night(town(name), 'standard', { ...pricing, ...changes });

describe('connections', () => {
  it.each([
    ['London', 'New York'],
    ['Sydney', 'Auckland'],
    ['Lisbon', 'Funchal'],
    ['Los Angeles', 'Honolulu'],
    ['Oslo', 'Reykjavik'],
    ['Panama City', 'Bogota'],
  ])('from %s to %s all fly', (from, to) => {
    expect(ways(from, to).length).toBeGreaterThan(0);
    for (const way of ways(from, to)) expect(modesOf(way)).toContain('flight');
  });

  it.each([
    ['London', 'Paris', 'train'],
    ['Tokyo', 'Kyoto', 'train'],
    ['Helsinki', 'Tallinn', 'ferry'],
    ['Lima', 'Arequipa', 'bus'],
  ])('from %s to %s include a %s', (from, to, mode) => {
    expect(ways(from, to).map(modesOf)).toContainEqual([mode]);
  });

  it('reach a town with no airport by a flight and a ride', () => {
    const flown = ways('London', 'Siena').filter((way) => modesOf(way).includes('flight'));
    expect(flown.length).toBeGreaterThan(0);
    for (const { legs } of flown)
      expect(legs.findLast(({ mode }) => mode === 'flight').to.iata).toMatch(
        /^(FLR|PSA|BLQ|FCO|PEG|CIA)$/,
      );
  });
});

describe('prices', () => {
  it('are labelled ranges in whole units', () => {
    const { basis, low, minorUnits, high } = night('Rome');
    expect(basis).toBe('estimate');
    expect(low < minorUnits && minorUnits < high).toBe(true);
    expect(estimator.tickets({ minorUnits: 40, currency: 'EUR' }, pricing).minorUnits).toBe(100);
  });

  it('follow the country, the season and the party', () => {
    const amount = (...args) => night(...args).minorUnits;
    expect(amount('Zurich')).toBeGreaterThan(2 * amount('Hanoi'));
    expect(amount('Rome')).toBeGreaterThan(amount('Rome', { date: '2027-01-15' }));
    expect(amount('Rome', { party: { adults: 4, childAges: [] } }) / amount('Rome')).toBeCloseTo(
      2,
      1,
    );
  });

  it('keep what is free free', () => {
    expect(estimator.tickets({ minorUnits: 0, currency: 'JPY' }, pricing)).toMatchObject({
      minorUnits: 0,
      high: 0,
    });
  });
});
