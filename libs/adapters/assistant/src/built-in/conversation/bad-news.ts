import type { Plan } from '@portolan/contracts';
import { type Scenario, formatMoney, isInTown, listOf } from '@portolan/domain';
import { failedAmong } from '../searching/describe-search.js';

/** What a card would show, but that must not be left to it. */
export function badNewsIn({ sources }: Plan, scenarios: readonly Scenario[]): string[] {
  const failed = failedAmong(sources);
  return [
    ...overBudget(scenarios),
    ...(failed ? [`A search failed at ${failed}, so estimates stand in for what it lacks.`] : []),
  ];
}

/** Where a town that was asked for comes with nothing to see, and what to do about it. */
export function townsLeftFree({ brief, scenarios }: Plan): string[] {
  const stops = scenarios.flatMap((scenario) => scenario.stops);
  const visits = scenarios.flatMap(({ items }) => items).filter((item) => item.kind === 'visit');
  const bare = brief.destinations.filter(
    (town) =>
      stops.some(({ place, nights }) => place.name === town.name && nights > 1) &&
      !visits.some(({ place }) => isInTown(place, town)),
  );
  return bare.length > 0
    ? [
        `I know no sights in ${listOf(bare.map(({ name }) => name))}, so the time there is left free. The tourist office or Wikivoyage will have ideas. Once you have chosen a trip, add them as in “add the castle on day 2 at 10am”.`,
      ]
    : [];
}

function overBudget(scenarios: readonly Scenario[]): string[] {
  const isOver = ({ findings }: Scenario) => findings.some(({ code }) => code === 'over-budget');
  const [cheapest] = byPrice(scenarios);
  const budget = cheapest?.brief.budget;
  if (!budget || !scenarios.every(isOver)) return [];
  const [all, one] = scenarios.length > 1 ? ['Every trip', 'the cheapest'] : ['This trip', 'it'];
  const cost = `${cheapest.estimated ? 'about ' : ''}${formatMoney(cheapest.cost.total)}`;
  return [`${all} is over your budget of ${formatMoney(budget)}: ${one} costs ${cost}.`];
}

export function byPrice(scenarios: readonly Scenario[]): Scenario[] {
  return scenarios.toSorted((a, b) => a.cost.total.minorUnits - b.cost.total.minorUnits);
}
