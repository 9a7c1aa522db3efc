import { isFiller } from './english.js';
import type { Passage } from './passage.js';
import { type Span, phrases, wordSet } from './phrases.js';

const NEGATORS = phrases(
  'no|not|non|never|neither|nor|nothing|without|dont|doesnt|wont|cant|cannot|wouldnt|arent|isnt',
  'avoid|avoiding|skip|skipping|except|excluding|exclude|minus|drop|remove|forget|ditch|cut|scrap',
  'hate|hates|dislike|dislikes|less|fewer',
  'afraid|scared|fear|terrified|tired|sick of',
  'rather|other than',
  'instead of',
  'apart|away from',
  'leave|take|cut out',
  'get rid of',
  'anything|anywhere|everywhere but',
  'not a? big? fan|fans of',
  'not|dont care for|about',
  'not really? into',
  'cant stand',
  'bored by|of|with',
);

/** Filler that begins a new thought, which a negation does not reach into. */
const NEW_THOUGHT = wordSet('and but so with then just only i we im id wed were please for sure');
const ALTERNATIVE = wordSet('or nor');
const REACH = 7;

/** The words that negate whatever begins at `at`: "no", "don't want to", "no flights or". */
export function negationBefore(passage: Passage, at: number): Span | undefined {
  for (let end = at; end > 0 && end > at - REACH; end -= 1) {
    for (let from = Math.max(0, end - 5); from < end; from += 1) {
      if (passage.reads(from, end, NEGATORS)) return { from, to: end };
    }
    const word = passage.word(end - 1);
    const isEarlierAlternative = end < at && ALTERNATIVE.has(passage.word(end));
    const isBridge = isFiller(word) && !NEW_THOUGHT.has(word) && passage.isFree(end - 1);
    if (!isBridge && !isEarlierAlternative) return undefined;
  }
  return undefined;
}
