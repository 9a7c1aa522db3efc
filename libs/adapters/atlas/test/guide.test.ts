import { describe, expect, it } from '@jest/globals';
import { distanceKm, openIntervals } from '@portolan/domain';
import { readGuideFiles } from '../dist/compile/guide-files.js';
import { openAtlas } from '../dist/index.js';

const { atlas, guide } = await openAtlas();
const { destinations, areas } = readGuideFiles();

const FURTHEST_SIGHT_KM = 80;
/** Enclaves that are seen from the city around them. */
const ENCLAVES = { VA: 'IT' };

/** The coast is drawn roughly, so a pier or an islet may have no country at all. */
function countryAt({ name, lat, lon }) {
  const { countryCode } = atlas.locate({ name, lat, lon });
  return ENCLAVES[countryCode] ?? countryCode;
}

it('covers at least 80 destinations, on every inhabited continent', () => {
  const zones = [...destinations.values()].map((town) => atlas.locate(town).zone.split('/')[0]);
  expect(zones.length).toBeGreaterThanOrEqual(80);
  expect(zones).toEqual(
    expect.arrayContaining(['Europe', 'Asia', 'Africa', 'America', 'Australia']),
  );
});

describe.each([...destinations])('%s', (_, town) => {
  const { name, lat, lon, countryCode, sights } = town;
  const place = atlas.identify({ name, lat, lon, kind: 'city' });
  const offenders = (isWrong) => sights.filter(isWrong).map((sight) => sight.name);

  it('is a town in the atlas with enough sights, priced in its own money', () => {
    expect([place.countryCode, countryAt(town)]).toEqual([countryCode, countryCode]);
    expect(guide.destinationAt(place).sights).toHaveLength(sights.length);
    expect(sights.length).toBeGreaterThanOrEqual(town.size === 'major' ? 20 : 8);
    expect([atlas.currencyOf(countryCode), 'USD', 'EUR']).toContain(town.currency);
  });

  it('has each sight once, near by, in the right country, with hours that can be read', () => {
    const isTwin = (a, b) => a.name === b.name || (a.lat === b.lat && a.lon === b.lon);
    expect(
      offenders((sight) => sights.some((other) => other !== sight && isTwin(sight, other))),
    ).toEqual([]);
    expect(offenders((sight) => distanceKm(sight, town) > FURTHEST_SIGHT_KM)).toEqual([]);
    expect(offenders((sight) => (countryAt(sight) ?? countryCode) !== countryCode)).toEqual([]);
    const context = { place, holidays: { [countryCode]: [] } };
    expect(offenders(({ hours }) => hours && !openIntervals(hours, '2027-05-04', context))).toEqual(
      [],
    );
  });
});

it.each([...areas])(
  '%s has stops that lie in it, each known to the atlas by that name',
  (_, area) => {
    const { place } = atlas.named(area.name).find((found) => found.place.kind === area.kind);
    const stops = guide.stopsIn(place).map((stop) => stop.place);
    expect(stops).toHaveLength(area.stops.length);
    for (const stop of stops) {
      expect(area.countryCodes).toContain(countryAt(stop) ?? stop.countryCode);
      expect(atlas.identify(stop).name).toBe(stop.name);
    }
  },
);
