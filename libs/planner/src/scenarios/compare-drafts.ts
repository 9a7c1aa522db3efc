import { counted, formatMoney, listOf, roughly } from '@portolan/domain';
import { isOverBudget } from './measures.js';
import type { Draft } from './scenario-request.js';

/** What a refinement did to a trip, side effects included. */
export function compareDrafts(before: Draft, after: Draft): string[] {
  const { minorUnits: total, currency } = after.cost.total;
  const { budget } = after.brief;
  const amount = (minorUnits: number) => roughly({ minorUnits: Math.abs(minorUnits), currency });
  const dearer = total - before.cost.total.minorUnits;
  const routeOf = ({ stops }: Draft) =>
    listOf(stops.map(({ place, nights }) => `${counted(nights, 'night')} in ${place.name}`));
  const [oldStress, newStress] = [before.stress.score, after.stress.score];

  return [
    dearer === 0
      ? `The total stays at about ${amount(total)}.`
      : `The total is now about ${amount(total)}, which is ${amount(dearer)} ${dearer > 0 ? 'more' : 'less'}.`,
    budget &&
      isOverBudget(after) &&
      `That is ${amount(total - budget.minorUnits)} over the budget of ${formatMoney(budget)}.`,
    routeOf(before) !== routeOf(after) && `It now has ${routeOf(after)}.`,
    before.comfort !== after.comfort &&
      `Rooms and meals go from ${before.comfort} to ${after.comfort}.`,
    oldStress !== newStress && `The stress score goes from ${oldStress} to ${newStress}.`,
  ].filter((line) => typeof line === 'string');
}
