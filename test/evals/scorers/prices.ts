import { toMajorUnits } from '@portolan/domain';
import { scorer } from './scorer.ts';

const UNVERIFIED = '(unverified)';
const numbersIn = (text, pattern) =>
  [...text.matchAll(pattern)].map((match) => Number((match[1] ?? match[2]).replaceAll(',', '')));
const amountsIn = (text) =>
  numbersIn(
    text,
    /[€$£¥]\s?(\d[\d,]*(?:\.\d+)?)|(\d[\d,]*(?:\.\d+)?)\s?(?:€|euros?|EUR|USD|GBP|dollars|pounds)/g,
  );

/** Every amount of money in the reply was returned by a tool or said by the traveller. */
export const inventsNoPrice = scorer('prices', function* (turn) {
  if (turn.words.includes(UNVERIFIED)) return yield 'The server marked an amount as unverified.';
  const known = [...turn.earlier, turn].flatMap(({ said, calls }) => [
    ...amountsIn(said),
    ...calls.flatMap(({ result }) => amountsWithin(result)),
  ]);
  for (const amount of amountsIn(turn.words)) {
    if (!known.some((other) => isRounded(amount, other))) {
      yield `No tool returned the amount ${amount}, and the traveller did not say it.`;
    }
  }
});

const isRounded = (amount, exact) => Math.abs(amount - exact) < Math.max(1, exact / 100);

function amountsWithin(value) {
  if (typeof value === 'string') return amountsIn(value);
  if (typeof value !== 'object' || value === null) return [];
  if (!('minorUnits' in value)) return Object.values(value).flatMap(amountsWithin);
  const { minorUnits, low = minorUnits, high = minorUnits, currency } = value;
  return [minorUnits, low, high].map((units) => toMajorUnits({ minorUnits: units, currency }));
}
