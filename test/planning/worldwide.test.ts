import { expect, it } from '@jest/globals';
import { planSchema } from '@portolan/contracts';
import { Failure, addDays, briefSchema, costOf, daysBetween } from '@portolan/domain';
import fc from 'fast-check';
import { TODAY, atlas, errorsIn, ofKind, planner } from '../support/world.js';

const CODES = Array.from({ length: 26 * 26 }, (_, index) =>
  String.fromCharCode(65 + Math.floor(index / 26), 65 + (index % 26)),
);
const REGION_NAMES = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
const countries = CODES.flatMap((code) => atlas.named(REGION_NAMES.of(code) ?? ''))
  .map(({ place }) => place)
  .filter(({ kind }) => kind === 'country');

const town = fc
  .stringMatching(/^[bcdfghklmnprstv][aeiou][lmnrst]$/)
  .chain((start) => fc.constantFrom(undefined, ...atlas.search(start, { limit: 12 })))
  .filter((place) => place?.kind === 'city');
const sometimes = (arbitrary) => fc.option(arbitrary, { freq: 2, nil: undefined });
const rarely = (arbitrary) =>
  fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });

const briefs = fc
  .record({
    origin: town,
    destinations: fc.array(fc.oneof(town, fc.constantFrom(...countries)), {
      minLength: 1,
      maxLength: 3,
      size: 'xsmall',
    }),
    start: fc.integer({ min: 1, max: 500 }).map((days) => addDays(TODAY, days)),
    days: fc.integer({ min: 8, max: 24 }),
    adults: fc.integer({ min: 1, max: 6 }),
    childAges: fc.array(fc.integer({ min: 0, max: 17 }), { maxLength: 2 }),
    budget: rarely(
      fc.record({
        minorUnits: fc.integer({ min: 50_000, max: 2_000_000 }),
        currency: fc.constantFrom('EUR', 'JPY', 'KWD'),
      }),
    ),
    pace: sometimes(fc.constantFrom('relaxed', 'packed')),
    oneWay: rarely(fc.constant(true)),
    directOnly: rarely(fc.constant(true)),
    avoidModes: rarely(fc.subarray(['train', 'bus', 'car', 'ferry'], { maxLength: 1 })),
  })
  .map((fields) => briefSchema.parse(fields));

const RUNS = Number(process.env.PROPERTY_RUNS ?? 40);

it(
  'plans random briefs worldwide with no error but a declared over-budget',
  async () => {
    let planned = 0;
    const property = fc.asyncProperty(briefs, async (brief) => {
      const plan = await planner.plan(brief, { today: TODAY }).catch((error) => {
        if (error instanceof Failure && error.code === 'plan.impossible') return undefined;
        throw error;
      });
      if (!plan) return;
      planned += 1;
      planSchema.parse(plan);
      for (const { items, findings, cost, start, end } of plan.scenarios) {
        expect(errorsIn(findings).filter(({ code }) => code !== 'over-budget')).toEqual([]);
        expect([start, daysBetween(start, end) + 1]).toEqual([brief.start, brief.days]);
        expect(cost).toEqual(costOf(items, cost.total.currency));
        expect(cost.unpricedItemIds).toEqual([]);
        for (const { mode, from, to } of ofKind(items, 'transport')) {
          expect(brief.avoidModes).not.toContain(mode);
          if (mode === 'flight') expect([from.kind, to.kind]).toEqual(['airport', 'airport']);
        }
      }
      const [cheapest] = plan.scenarios;
      if (brief.budget && cheapest.cost.total.minorUnits > brief.budget.minorUnits) {
        expect(plan.advice[0]).toMatch(/over the budget/);
      }
    });
    await fc.assert(property, { numRuns: RUNS, endOnFailure: true });
    // A planner that refused everything would pass the rest.
    expect(planned).toBeGreaterThan(0.7 * RUNS);
  },
  3000 * RUNS,
);
