import { describe, expect, it } from '@jest/globals';
import { startFakes } from '../support/fakes/index.js';
import { UNGUIDED } from '../support/fakes/maps.js';
import { sourcesFor } from '../support/sources.js';
import { placeNamed } from '../support/world.js';

const fakes = await startFakes();
const ask = (name, kind, query) =>
  sourcesFor(fakes.environment(name), { caps: [] }).ask(kind, query);
const namesIn = ({ rows }) => rows.map(({ place, category }) => `${category}: ${place.name}`);

describe('Wikivoyage', () => {
  it('reads the town’s listings and its districts’, not those of the region of the same name', async () => {
    const answer = await ask('wikivoyage', 'listings');
    expect(namesIn(answer)).toEqual([
      "sight: Clockmakers' Museum",
      'food: Soup Kitchen',
      'lodging: River Rooms',
      'sight: Heron Park',
    ]);
    expect(answer.rows[0]).toMatchObject({
      kind: 'museum',
      summary: 'Three floors of clocks & bells, 2 km from the river.',
      hoursNote: 'Summer only',
      wikidata: 'Q1001',
      link: 'https://wiki.example/Narva%20(city)',
    });
    expect(answer.rows[0].openingHours).toBeUndefined();
  });

  it('finds an article by position when the town goes by another name', async () => {
    fakes.edit(
      'wikivoyage',
      ({ query }) => void query.geosearch?.push({ title: 'Narva (city)/Old Town' }),
    );
    expect(
      (await ask('wikivoyage', 'listings', { near: { ...UNGUIDED, name: 'Dorpat' } })).rows,
    ).toHaveLength(4);
  });

  it('is empty for a town with no article, and failed for an error sent with 200', async () => {
    expect((await ask('wikivoyage', 'listings', { near: placeNamed('Rakvere') })).status).toBe(
      'empty',
    );
    fakes.edit('wikivoyage', () => ({ error: { code: 'maxlag' } }));
    expect((await ask('wikivoyage', 'listings')).status).toBe('failed');
  });

  it('keeps what comes before a mess of unclosed markup', async () => {
    fakes.edit('wikivoyage', ({ query }) => {
      for (const page of query.pages)
        if (page.revisions) page.revisions[0].slots.main.content += '[[{{see|name='.repeat(30_000);
    });
    expect((await ask('wikivoyage', 'listings')).rows).toHaveLength(4);
  });
});

describe('Overpass', () => {
  it('places ways by their centre, prefers English names and keeps the hours', async () => {
    const answer = await ask('overpass', 'listings');
    expect(namesIn(answer)).toEqual([
      'sight: Kellamuuseum',
      'sight: Kellamuuseum',
      'sight: Fire Tower',
      'food: Soup Kitchen',
      'food: Café <b>Crumb</b>',
    ]);
    expect(answer.rows[1]).toMatchObject({
      place: { id: 'osm:w1' },
      openingHours: 'We-Su 11:00-17:00',
      hoursBasis: 'researched',
    });
  });

  it('takes a runtime error for a failure, after trying a smaller circle', async () => {
    fakes.edit('overpass', () => ({ elements: [], remark: 'runtime error: Query timed out' }));
    expect((await ask('overpass', 'listings')).status).toBe('failed');
    expect(fakes.requests().map(({ body }) => /around%3A(\d+)/.exec(body)[1])).toEqual([
      '4000',
      '2000',
    ]);
  });
});

describe.each(['photon', 'nominatim'])('%s', (name) => {
  it('gives a whole place', async () => {
    expect((await ask(name, 'geocode')).rows[1].place).toEqual({
      id: 'osm:n71',
      name: 'Harbour Loft',
      lat: 56.392,
      lon: -3.428,
      address: '7 Quay Street, Perth',
      city: 'Perth',
      region: 'Scotland',
      countryCode: 'GB',
      zone: 'Europe/London',
    });
  });

  it('is empty when nothing matches', async () => {
    expect((await ask(name, 'geocode', { text: 'Nowhere & back?' })).status).toBe('empty');
    expect(fakes.requests()[0].query.q).toBe('Nowhere & back?');
  });
});

it('takes Nominatim’s “Unable to geocode” for empty', async () => {
  fakes.edit('nominatim', () => ({ error: 'Unable to geocode' }));
  expect((await ask('nominatim', 'reverse')).status).toBe('empty');
});

describe('Open-Meteo', () => {
  it('never reads a missing value as zero', async () => {
    fakes.edit('open-meteo', ({ daily }) => {
      daily.temperature_2m_max[0] = null;
      daily.precipitation_sum[1] = null;
      daily.weather_code[1] = 1234;
    });
    const { rows } = await ask('open-meteo', 'forecast');
    expect(rows).toHaveLength(15);
    expect([rows[0].high, rows[0].rainMm, rows[0].sky]).toEqual([17.4, undefined, undefined]);
  });

  it('averages ten whole years into every day of a year', async () => {
    const { rows } = await ask('open-meteo', 'climate');
    expect(rows).toHaveLength(366);
    const may = rows.find(({ monthDay }) => monthDay === '05-03');
    expect(may).toMatchObject({ high: 21, low: 9 });
    expect(Math.abs(may.rainChance - 33)).toBeLessThan(6);
  });
});

describe('SearXNG', () => {
  it('is sent no commands, and gives only what has an http link', async () => {
    fakes.edit(
      'searxng',
      ({ results }) => void results.push({ url: 'data:text/html,x', title: 'Trap' }),
    );
    const { rows } = await ask('searxng', 'web', { text: '!!g visa :fr <3 rules!' });
    expect(fakes.requests()[0].query.q).toBe('g visa fr 3 rules!');
    expect(rows.map(({ link }) => link)).toEqual([
      'https://consulate.example/visas',
      'https://forum.example/1',
    ]);
  });

  it.each([
    ['empty', []],
    ['failed', [['an engine', 'timeout']]],
  ])('is %s with no results and engines down: %j', async (status, down) => {
    fakes.edit('searxng', () => ({ results: [], unresponsive_engines: down }));
    expect((await ask('searxng', 'web')).status).toBe(status);
  });
});

it('drops a rate that is zero or for no known currency', async () => {
  fakes.edit('frankfurter', ([euro, koruna, dollar]) => [
    euro,
    { ...koruna, rate: 0 },
    { ...dollar, quote: 'GGP' },
  ]);
  expect((await ask('frankfurter', 'rates')).rows.map(({ currency }) => currency)).toEqual(['EUR']);
});
