import type { Passage } from '../language/passage.js';
import { type Phrases, phrases } from '../language/phrases.js';

export const MAX_COUNT = 1_000_000;
const DESCRIBED = phrases(
  'adults|parents|grandparents|friends|seniors|students|travellers|travelers|people|somethings',
);
const SETTING_OUT = phrases(
  'from|going|travelling|traveling|flying|leaving|heading|looking|who',
  'out of',
);
const CALLING = /(?<!sleep|transf|ov|dinn|met|cent|tow|riv|glaci)(ers|ists|ians|nurses|doctors)$/;
export const ONLY_A_NUMBER = phrases('#');

/** "2 birders from Norwich", "two tired parents": a count of people, a few words before what they are. */
export function countByCalling(passage: Passage): number | undefined {
  // "Divers" and "hikers" have been read as interests by now.
  const mayDescribe = (at: number) =>
    /^\w/.test(passage.word(at)) && (passage.isFree(at) || CALLING.test(passage.word(at)));
  for (const { from } of passage.find(ONLY_A_NUMBER)) {
    const opensClause = from === 0 || /^[.,;!]$/.test(passage.word(from - 1));
    for (let to = from + 2; to <= from + 4 && mayDescribe(to - 1); to++) {
      const isPeople =
        passage.reads(to - 1, to, DESCRIBED) ||
        (opensClause && passage.word(to - 1).endsWith('s') && passage.precedes(to, SETTING_OUT)) ||
        (opensClause && CALLING.test(passage.word(to - 1)) && passage.tokens[to]?.kind !== 'word');
      if (!isPeople) continue;
      passage.claim({ from, to });
      return passage.numbersIn({ from, to }).find(Number.isSafeInteger);
    }
  }
  return undefined;
}

export function countIn(
  passage: Passage,
  options: Phrases,
  merge = (_: number, last: number) => last,
) {
  let total: number | undefined;
  for (const span of passage.find(options)) {
    const [count = NaN] = passage.numbersIn(span);
    if (!Number.isInteger(count) || count > MAX_COUNT) continue;
    passage.claim(span);
    total = total === undefined ? count : merge(total, count);
  }
  return total;
}
