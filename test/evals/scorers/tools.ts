import { isDeepStrictEqual } from 'node:util';
import { TOOLS } from '@portolan/contracts';
import { daysBetween, partyOf } from '@portolan/domain';
import { latestPlan, workIn } from '../transcript.ts';
import { isAt, nightsAt, stopsAt } from './places.ts';
import { scorer } from './scorer.ts';

const same = isDeepStrictEqual;
const sameAges = (ages, wanted) => same(ages.toSorted(), wanted.toSorted());

/** What can be asked of a trip, and whether a scenario grants it. */
const WISHES = {
  from: ({ brief }, name) => isAt(brief.origin, name),
  visits: (scenario, names) => names.every((name) => stopsAt(scenario, name)),
  skips: (scenario, name) => !stopsAt(scenario, name),
  nights: (scenario, wanted) =>
    Object.entries(wanted).every(([name, nights]) => nightsAt(scenario, name) === nights),
  start: ({ start }, date) => start === date,
  end: ({ end }, date) => end === date,
  month: ({ start }, month) => start.startsWith(month),
  /** A list, where the words allow several: "a week" is 7 days or 7 nights. */
  days: ({ start, end }, days) => [days].flat().includes(daysBetween(start, end) + 1),
  adults: ({ brief }, adults) => partyOf(brief).adults === adults,
  childAges: ({ brief }, ages) => sameAges(brief.childAges, ages),
  pace: ({ brief }, pace) => brief.pace === pace,
  interest: ({ brief }, interest) => brief.interests.includes(interest),
  without: ({ items }, mode) => items.every((item) => item.mode !== mode),
};

/** The turn ends with a plan, every scenario of which grants the wishes. */
export const plans = (wishes) =>
  scorer('tools', function* (turn) {
    const scenarios = latestPlan(turn)?.scenarios ?? [];
    if (scenarios.length === 0) return yield 'Nothing was planned.';
    for (const [wish, wanted] of Object.entries(wishes)) {
      if (!scenarios.every((scenario) => WISHES[wish](scenario, wanted))) {
        yield `The plan misses ${wish}: ${JSON.stringify(wanted)}.`;
      }
    }
  });

const PLACES = ['from', 'to', 'place', 'near'];

/** Some call of the tool had these arguments. Places are compared as the server resolved them. */
export const searches = (tool, wanted = {}) =>
  scorer('tools', function* (turn) {
    const attempts = workIn(turn)
      .filter(({ name }) => name === tool)
      .map((call) => [...wrongArguments(call, wanted)]);
    const [closest] = attempts.sort((a, b) => a.length - b.length);
    yield* closest ?? [`No call of ${tool} succeeded.`];
  });

function* wrongArguments({ name, input, result }, wanted) {
  const withDefaults = TOOLS[name].input.safeParse(input).data ?? input;
  for (const [key, value] of Object.entries(wanted)) {
    const isPlace = PLACES.includes(key);
    const given = isPlace ? result[key] : withDefaults[key];
    const matches = isPlace ? isAt : key === 'childAges' ? sameAges : fits;
    if (!matches(given, value)) {
      const shown = JSON.stringify(isPlace ? given.name : given);
      yield `${name} had ${key} ${shown}, not ${value instanceof RegExp ? value : JSON.stringify(value)}.`;
    }
  }
}

const fits = (given, wanted) =>
  wanted instanceof RegExp ? wanted.test(given ?? '') : same(given, wanted);

/** The turn is answered in words, with no plan and no search. */
export const onlyTalks = scorer('tools', function* (turn) {
  if (!turn.words) yield 'Nothing was said.';
  for (const { name } of workIn(turn)) yield `${name} was called for no reason.`;
});
