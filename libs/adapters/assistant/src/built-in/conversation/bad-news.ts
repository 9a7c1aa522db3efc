import type { Plan } from '@portolan/contracts';
import { type Scenario, formatMoney } from '@portolan/domain';
import { failedAmong } from '../searching/describe-search.js';

/** What a card would show, but that must not be left to it. */
export function badNewsIn({ sources }: Plan, scenarios: readonly Scenario[]): string[] {
  const failed = failedAmong(sources);
  return [
    ...overBudget(scenarios),
    ...(failed ? [`A search failed at ${failed}, so estimates stand in for what it lacks.`] : []),
  ];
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
