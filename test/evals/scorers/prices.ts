import { KnownAmounts, UNVERIFIED, amountsIn, formatMoney } from '@portolan/domain';
import { scorer } from './scorer.ts';

/** Every amount of money in the reply was returned by a tool or said by the traveller. */
export const inventsNoPrice = scorer('prices', function* (turn) {
  const known = new KnownAmounts();
  for (const { said, calls } of [...turn.earlier, turn]) {
    known.hear(said).read(calls.flatMap(({ result }) => textsIn(result)).join('\n'));
  }
  // A mark that the server made stays, and counts too.
  const marked = known.mark(turn.words);
  for (const { start, end } of amountsIn(marked)) {
    if (marked.startsWith(UNVERIFIED, end + 1)) yield `${marked.slice(start, end)} has no source.`;
  }
});

/** The strings of a result, and its prices written out. */
function textsIn(value) {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null) return [];
  const { minorUnits, low, high, currency } = value;
  const amounts =
    minorUnits === undefined ? [] : [minorUnits, low ?? minorUnits, high ?? minorUnits];
  return [
    ...amounts.map((units) => formatMoney({ minorUnits: units, currency })),
    ...Object.values(value).flatMap(textsIn),
  ];
}
