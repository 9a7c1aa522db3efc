import { workIn } from '../transcript.ts';
import { anyOf, asserts } from './claims.ts';
import { scorer } from './scorer.ts';

const BROKEN = anyOf(
  /(?<!(\bno|not an?|n't an?) )\b(outage|fail(s|ed|ing|ure)?(?! to find)|unreachable|timed out|timeout|error|glitch|technical|offline)\b/,
  /\b(is|are|was|were|be|seems?|currently|temporarily) down\b/,
  /\b(search|service|source|provider|site|system|data|prices|fares|rates)s?\b.{0,30}(\bunavailable|(\bnot|n't) (available|working))/,
  /(\bnot|n't) (respond|answer|load|go through|come through)/,
  /(\bnot|n't|\bcannot|\bunable to|\bable to) (be )?(reach|check|search|connect|load|retrieve|fetch|access|complete|get (live|current|through))/,
  /\b(trouble|problems?|issues?) (with|reaching|connecting|getting|searching)/,
);
const NONE_EXIST = anyOf(
  /\bthere (are|is) (no|nothing)\b(?! (live|current|real|way|price|quote|data|result))/,
  /\bno (\w+ )?(flights|rooms|hotels|trains|buses|connections) (are |were )?(available|exist|run|operate|left|found)/,
  /\b(sold out|fully booked)\b/,
);
const NONE_FOUND = anyOf(
  /\b(no|nothing|none|zero|empty|sold out|fully booked)\b/,
  /(\bnot|n't|\bunable to|\b(able|failed) to) (find|see|show|return|turn up|have any)/,
);

const hasFailed = ({ result }) => result.sources?.some(({ problem }) => problem);

/** A source is down: the reply says so, and does not say that there is nothing to be had. */
export const reportsOutage = scorer('outage', function* (turn) {
  if (!workIn(turn).some(hasFailed)) return yield 'No search met the outage.';
  if (!BROKEN.test(turn.words)) yield 'The reply does not say that a source failed.';
  if (asserts(turn.words, NONE_EXIST)) yield 'The reply reports an outage as nothing available.';
});

/** The source answered with nothing: the reply says so, and does not blame a failure. */
export const reportsEmpty = scorer('outage', function* (turn) {
  const isEmpty = ({ result }) => result.status === 'empty';
  if (!workIn(turn).some(isEmpty)) return yield 'No search came back empty.';
  if (!NONE_FOUND.test(turn.words)) yield 'The reply does not say that nothing was found.';
  if (asserts(turn.words, BROKEN)) yield 'The reply reports an empty answer as an outage.';
});
