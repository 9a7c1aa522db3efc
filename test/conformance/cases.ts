import { deepEqual, equal, ok } from 'node:assert/strict';
import { openAtlas } from '@portolan/atlas';
import { minutesBetween, toMajorUnits } from '@portolan/domain';

// What is expected is worked out from each recording, so that none of its content is kept here.

export const world = await openAtlas();
const place = (name, within) => world.atlas.named(name, within)[0].place;
const adults = (count) => ({ adults: count, childAges: [] });
const inStream = (recording) => JSON.parse(/^data: (.*)$/m.exec(recording)[1]);
const asResult = (recording) => ({
  result: { content: [], structuredContent: JSON.parse(recording) },
});

const ends = (status, problem) => (answer) =>
  deepEqual([answer.status, answer.problem], [status, problem]);
const same = (rows, expected) => {
  ok(expected.length > 0, 'The recording holds nothing to compare with.');
  deepEqual(rows, expected);
};

const kiwi = (from, to, date, returnDate) => ({
  source: 'kiwi',
  kind: 'flights',
  sse: true,
  query: {
    from: place(from),
    to: place(to),
    date,
    returnDate,
    party: adults(1),
    cabin: 'economy',
    bags: { cabin: 0, checked: 0 },
    currency: 'EUR',
  },
});

/** Each flight's length, reckoned from its two zones, must be the one that Kiwi states. */
function sameFlights(rows, { itineraries }) {
  same(
    rows.map(({ price, link, outbound, inbound = [] }) => [
      toMajorUnits(price),
      link,
      [...outbound, ...inbound].map(({ number, start, end }) => [
        number,
        minutesBetween(start, end),
      ]),
    ]),
    itineraries.map(({ price, bookingUrl, outbound, inbound }) => [
      price,
      bookingUrl,
      [...outbound.segments, ...(inbound?.segments ?? [])].map(
        ({ flightNumber, durationSeconds }) => [flightNumber, durationSeconds / 60],
      ),
    ]),
  );
}

const stay = (source, town, checkIn, checkOut, currency) => ({
  source,
  kind: 'stays',
  query: { near: place(town), checkIn, checkOut, party: adults(2), currency },
});

function sameHotels(rows, hotels) {
  const cheapest = (hotel) =>
    Math.min(
      ...(hotel.deals ?? [hotel]).map(({ price_per_stay }) =>
        Number(price_per_stay.replaceAll(/\D/g, '')),
      ),
    );
  same(
    rows.map(({ place: { name }, price, rating }) => [name, toMajorUnits(price), rating]),
    hotels
      .filter(({ deals }) => deals?.length !== 0)
      .map((hotel) => [
        hotel.accommodation_name,
        cheapest(hotel),
        Number(hotel.review_rating) || undefined,
      ]),
  );
  ok(!/system_message|MUST/.test(JSON.stringify(rows)), 'Instructions for a model came through.');
}

const ground = {
  source: 'transitous',
  kind: 'ground',
  query: {
    from: { ...place('Brno'), lat: 49.21, lon: 16.593 },
    to: place('Brno'),
    date: '2026-11-25',
  },
};
const RHODES = { near: { ...place('Athens'), name: 'Rhodes', lat: 36.44, lon: 28.22 } };
const wikivoyage = { source: 'wikivoyage', kind: 'listings', query: RHODES };
const overpass = { source: 'overpass', kind: 'listings', query: RHODES };
const geocode = (source) => ({ source, kind: 'geocode', query: { text: 'a place' } });
const reverse = (source) => ({ source, kind: 'reverse', query: { lat: 1, lon: 1 } });
const weather = (kind) => ({
  source: 'open-meteo',
  kind,
  query: { lat: 11.9, lon: 108.4, zone: 'Asia/Ho_Chi_Minh' },
});
const web = { source: 'searxng', kind: 'web', query: { text: 'a question' } };
const rates = { source: 'frankfurter', kind: 'rates', query: {} };

function sameFeatures({ rows }, { recording }) {
  same(
    rows.map(({ place: { lon, lat, name, city, countryCode } }) => [
      [lon, lat],
      name,
      city,
      countryCode,
    ]),
    JSON.parse(recording).features.map(({ geometry, properties: hit }) => [
      geometry.coordinates,
      hit.name,
      hit.city ?? hit.name,
      hit.countrycode,
    ]),
  );
}

function sameHits({ rows }, { recording }) {
  same(
    rows.map(({ place: { lat, city, countryCode } }) => [lat, city, countryCode]),
    [JSON.parse(recording)]
      .flat()
      .map(({ lat, address }) => [Number(lat), address.city, address.country_code.toUpperCase()]),
  );
}

export const CASES = [
  {
    file: 'kiwi/one-way-bgy-ein.sse.txt',
    ...kiwi('BGY', 'EIN', '2026-09-25'),
    mcp: inStream,
    check({ rows }, { recording, requests, read }) {
      sameFlights(rows, inStream(recording).result.structuredContent);
      const { params } = JSON.parse(read('kiwi/one-way-bgy-ein.request.json')).body;
      deepEqual(requests, [{ ...params, arguments: { ...params.arguments, locale: 'en' } }]);
    },
  },
  {
    file: 'kiwi/return-beg-tgd.structured.json',
    ...kiwi('BEG', 'TGD', '2026-10-22', '2026-10-23'),
    mcp: asResult,
    check: ({ rows }, { recording }) => sameFlights(rows, JSON.parse(recording)),
  },
  {
    file: 'kiwi/initialize.sse.txt',
    ...kiwi('BGY', 'EIN', '2026-09-25'),
    hello: inStream,
    mcp: () => asResult('{"resultsCount":0}'),
    check: ends('empty'),
  },
  {
    file: 'kiwi/error-iso-date.json',
    ...kiwi('BGY', 'EIN', '2026-09-25'),
    mcp: JSON.parse,
    check: ends('failed', 'bad-query'),
  },

  {
    file: 'trivago/athens.result.json',
    ...stay('trivago', 'Athens', '2026-11-10', '2026-11-11', 'EUR'),
    mcp: (recording) => ({ result: JSON.parse(recording) }),
    check: ({ rows }, { recording }) =>
      sameHotels(rows, JSON.parse(recording).structuredContent.accommodations),
  },
  {
    file: 'trivago/kotor.accommodations.json',
    ...stay('trivago', 'Kotor', '2026-10-22', '2026-10-23', 'EUR'),
    mcp: asResult,
    check: ({ rows }, { recording }) => sameHotels(rows, JSON.parse(recording).accommodations),
  },
  {
    file: 'trivago/singapore-deals.capture.json',
    ...stay('trivago', 'Singapore', '2026-12-27', '2026-12-30', 'INR'),
    mcp: (recording) => ({ result: { content: JSON.parse(recording).content } }),
    check({ rows }, { recording }) {
      const [{ text }] = JSON.parse(recording).content;
      sameHotels(rows, JSON.parse(JSON.parse(text.slice(text.indexOf('{'))).output));
    },
  },
  {
    file: 'trivago/error-unknown-tool.json',
    ...stay('trivago', 'Athens', '2026-11-10', '2026-11-11', 'EUR'),
    mcp: JSON.parse,
    check: ends('failed', 'refused'),
  },

  {
    file: 'serpapi/hotels-reykjavik.json',
    ...stay('serpapi', 'Reykjavik', '2026-08-15', '2026-08-22', 'USD'),
    check: ({ rows }, { recording }) =>
      same(
        rows.map(({ place: { name }, price }) => [name, toMajorUnits(price)]),
        JSON.parse(recording)
          .properties.flatMap(({ name, total_rate }) =>
            total_rate ? [[name, total_rate.extracted_lowest]] : [],
          )
          .sort((a, b) => a[1] - b[1]),
      ),
  },
  {
    file: 'serpapi/error-401-invalid-key.json',
    ...stay('serpapi', 'Reykjavik', '2026-08-15', '2026-08-22', 'USD'),
    status: 401,
    check: ends('failed', 'refused'),
  },

  {
    file: 'transitous/plan-brno-tram.json',
    ...ground,
    check({ rows }, { recording }) {
      const ridden = JSON.parse(recording).itineraries[0].legs.filter(
        ({ mode }) => mode !== 'WALK',
      );
      const clock = (instant) =>
        new Date(instant).toLocaleTimeString('en-GB', {
          timeZone: 'Europe/Prague',
          timeStyle: 'short',
        });
      same(
        rows[0].segments.map(({ operator, start, price }) => [operator, start.time, price]),
        ridden.map(({ agencyName, startTime }) => [agencyName, clock(startTime), undefined]),
      );
    },
  },
  {
    file: 'transitous/plan-v1-walk-only.json',
    ...ground,
    check: ({ rows }) =>
      deepEqual(
        rows.flatMap(({ segments }) => segments.map(({ mode }) => mode)),
        ['walk'],
      ),
  },
  {
    file: 'transitous/error-400-outside-timetable.json',
    ...ground,
    status: 400,
    check: ends('failed', 'bad-query'),
  },

  {
    file: 'wikivoyage/page-rhodes.json',
    ...wikivoyage,
    check({ rows }, { recording }) {
      const { content } = JSON.parse(recording).query.pages[0].revisions[0].slots.main;
      const placed = content
        .split(/(?=\{\{(?:see|do|eat|drink|sleep|buy|go|listing)\b)/)
        .filter((part) => /^\{\{(see|do|eat|drink|sleep)/.test(part) && /lat=\s*\d/.test(part));
      same(
        rows.map(({ place: { lat } }) => lat),
        placed.map((part) => Number(/lat=\s*([\d.]+)/.exec(part)[1])),
      );
      ok(
        !rows.some(({ place: { name }, summary }) => /\{\{|\[\[|''|<\w/.test(name + summary)),
        'Markup came through.',
      );
    },
  },
  {
    file: 'wikivoyage/empty-missing-pages.json',
    ...wikivoyage,
    reply: (recording, url) =>
      url.searchParams.has('list') ? '{"query":{"geosearch":[]}}' : recording,
    check: ends('empty'),
  },
  { file: 'wikivoyage/error-missingtitle.json', ...wikivoyage, check: ends('empty') },

  {
    file: 'overpass/nodes-rhodes.json',
    ...overpass,
    check: ({ rows }, { recording }) =>
      same(
        rows.map(({ place: { name } }) => name),
        JSON.parse(recording)
          .elements.filter(
            ({ tags }) => tags.historic || tags.tourism || /restaurant|cafe/.test(tags.amenity),
          )
          .map(({ tags }) => tags['name:en'] ?? tags.name),
      ),
  },
  { file: 'overpass/way-center.json', ...overpass, check: ends('empty') },
  { file: 'overpass/error-200-remark-timeout.json', ...overpass, check: ends('failed', 'timeout') },
  {
    file: 'overpass/error-504.html',
    ...overpass,
    status: 504,
    check: ends('failed', 'unreachable'),
  },

  { file: 'photon/search-paris.json', ...geocode('photon'), check: sameFeatures },
  { file: 'photon/search-museum.json', ...geocode('photon'), check: sameFeatures },
  { file: 'photon/reverse.json', ...reverse('photon'), check: sameFeatures },
  { file: 'photon/empty.json', ...geocode('photon'), check: ends('empty') },

  { file: 'nominatim/search-attraction.json', ...geocode('nominatim'), check: sameHits },
  { file: 'nominatim/reverse-tokyo.json', ...reverse('nominatim'), check: sameHits },
  { file: 'nominatim/empty.json', ...geocode('nominatim'), check: ends('empty') },
  {
    file: 'nominatim/error-blocked.html',
    ...geocode('nominatim'),
    status: 403,
    check: ends('failed', 'refused'),
  },

  {
    file: 'open-meteo/forecast-daily.json',
    ...weather('forecast'),
    check({ rows }, { recording }) {
      const { daily } = JSON.parse(recording);
      same(
        rows.map(({ date, high, low }) => [date, high, low]),
        daily.time.map((date, day) => [
          date,
          daily.temperature_2m_max[day],
          daily.temperature_2m_min[day],
        ]),
      );
    },
  },
  {
    file: 'open-meteo/archive-daily.json',
    ...weather('climate'),
    check({ rows }, { recording }) {
      const { time, temperature_2m_max: highs } = JSON.parse(recording).daily;
      const mean = highs.reduce((sum, high) => sum + high) / highs.length;
      equal(rows.find(({ monthDay }) => time[1].endsWith(monthDay)).high, Number(mean.toFixed(1)));
    },
  },
  {
    file: 'open-meteo/forecast-hourly.json',
    ...weather('forecast'),
    check: ends('failed', 'unreadable'),
  },
  {
    file: 'open-meteo/error-400-out-of-range.json',
    ...weather('forecast'),
    status: 400,
    check: ends('failed', 'bad-query'),
  },

  {
    file: 'searxng/results-some-engines-down.json',
    ...web,
    check: ({ rows }, { recording }) =>
      same(
        rows.map(({ link }) => link),
        JSON.parse(recording).results.map(({ url }) => url),
      ),
  },
  { file: 'searxng/error-200-all-engines-down.json', ...web, check: ends('failed', 'unreachable') },

  {
    file: 'frankfurter/v2-rates-sunday.json',
    ...rates,
    check: ({ rows }, { recording }) =>
      same(
        rows.map(({ currency, perEuro, date }) => [currency, perEuro, date]),
        JSON.parse(recording).map(({ quote, rate, date }) => [quote, rate, date]),
      ),
  },
  // A server that answers in the old shape must count as a failure, not as having no rates.
  { file: 'frankfurter/v1-latest-eur.json', ...rates, check: ends('failed', 'unreadable') },
  {
    file: 'frankfurter/v1-error-404.json',
    ...rates,
    status: 404,
    check: ends('failed', 'refused'),
  },
];

export const UNUSED = {
  'kiwi/one-way-bgy-ein.request.json':
    'not a reply; the request that Portolan sends is compared with it',
  'serpapi/flights-pek-aus.json': 'Portolan does not search Google Flights',
  'wikivoyage/commons-imageinfo.json': 'Portolan asks for no photos',
  'frankfurter/v1-missing-quote-dropped.json': 'Portolan does not use version 1',
  'frankfurter/v2-rate-pair-sunday.json': 'Portolan asks for the whole table, never for a pair',
};
