import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { drawCover } from '../dist/index.js';

const route = (...stops) => stops.map(([lat, lon]) => ({ lat, lon }));
const PORTUGAL = route([38.72, -9.14], [40.2, -8.42], [41.15, -8.61]);
const NADI_TO_APIA = route([-17.8, 177.42], [-13.83, -171.76]);
const ROUND_THE_WORLD = route(
  [51.5, -0.1],
  [1.35, 103.8],
  [-33.9, 151.2],
  [37.8, -122.4],
  [51.5, -0.1],
);
const LARGEST = 64_000;

const pathOf = (svg, id) => svg.match(new RegExp(`id="${id}"[^>]* d="([^"]*)"`))?.[1];
const seaOf = (svg) => svg.match(/id="sea".*?stop-color="(#\w+)"/)[1];

function stopsOf(svg) {
  const dots = svg.match(/<g id="stops".*?<\/g>/)?.[0] ?? '';
  return [...dots.matchAll(/cx="(.*?)" cy="(.*?)"/g)].map(([, x, y]) => ({ x: +x, y: +y }));
}

describe('a cover', () => {
  it('is the same for the same route, whatever was drawn in between', async () => {
    const first = await drawCover(PORTUGAL);
    expect(await drawCover(NADI_TO_APIA)).not.toBe(first);
    expect(await drawCover(structuredClone(PORTUGAL))).toBe(first);
  });

  it('has no text or script, and refers only to its own parts', async () => {
    const svg = await drawCover(PORTUGAL);
    expect(svg).toContain('viewBox="0 0 1600 900"');
    expect(svg).not.toMatch(/<(text|script|style|image|foreignObject)/);
    const references = [...svg.matchAll(/(?:href="|url\()([^")]*)/g)].map(([, target]) => target);
    const ids = [...svg.matchAll(/ id="(.*?)"/g)].map(([, id]) => `#${id}`);
    expect(references).toContain('#shores');
    expect(ids).toEqual(expect.arrayContaining(references));
  });

  it('is open sea and rhumb lines when there are no stops', async () => {
    const svg = await drawCover([]);
    expect(pathOf(svg, 'winds')).toBeDefined();
    expect(pathOf(svg, 'shores')).toBeUndefined();
    expect(stopsOf(svg)).toEqual([]);
  });

  it('crosses the date line eastwards in one stroke', async () => {
    const svg = await drawCover(NADI_TO_APIA);
    const [nadi, apia] = stopsOf(svg);
    expect(apia.x).toBeGreaterThan(nadi.x);
    expect(apia.y).toBeLessThan(nadi.y);
    expect(pathOf(svg, 'course')).toMatch(
      new RegExp(`^M${nadi.x} ${nadi.y}Q\\d+ \\d+ ${apia.x} ${apia.y}$`),
    );
  });

  it('goes round the world without doubling back', async () => {
    const across = stopsOf(await drawCover(ROUND_THE_WORLD)).map(({ x }) => x);
    expect(across).toHaveLength(ROUND_THE_WORLD.length);
    expect(across).toEqual(across.toSorted((a, b) => a - b));
  });

  it('gives one dot to a town that is visited twice', async () => {
    expect(stopsOf(await drawCover([...PORTUGAL, PORTUGAL[0]]))).toHaveLength(3);
  });

  it('colours Lisbon and Porto differently', async () => {
    const [lisbon, , porto] = await Promise.all(PORTUGAL.map((stop) => drawCover([stop])));
    expect(seaOf(lisbon)).not.toBe(seaOf(porto));
  });

  it('is small and finite for any route, with every stop in the band that crops keep', async () => {
    const degrees = (most) => fc.integer({ min: -most * 100, max: most * 100 }).map((n) => n / 100);
    const routes = fc.array(fc.record({ lat: degrees(90), lon: degrees(180) }), { minLength: 1 });
    const manyLaps = Array.from({ length: 90 }, (_, leg) => ({
      lat: 10,
      lon: (leg % 3) * 120 - 120,
    }));
    const hardCases = [ROUND_THE_WORLD, manyLaps, route([90, 0], [-90, 180]), route([-90, 0])];

    await fc.assert(
      fc.asyncProperty(routes, async (stops) => {
        const svg = await drawCover(stops);
        expect(svg).not.toMatch(/NaN|Infinity|undefined/);
        expect(svg.length).toBeLessThan(LARGEST);
        expect(stopsOf(svg)).not.toEqual([]);
        for (const { x, y } of stopsOf(svg)) {
          expect(Math.abs(y - 450)).toBeLessThanOrEqual(900 / 8);
          expect(Math.abs(x - 1000)).toBeLessThanOrEqual(320);
        }
      }),
      { numRuns: 25, examples: hardCases.map((stops) => [stops]) },
    );
  });
});
