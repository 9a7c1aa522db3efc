import type { ParsedBrief } from '@portolan/contracts';
import { emptyBrief, lengthOf } from '@portolan/domain';
import type { Atlas } from '@portolan/ports';
import { phrases } from '../language/phrases.js';
import { passageOf, readRequest } from '../request/read-request.js';

const PLANNING = phrases(
  'please|now|ok? ,? can|could? you? please? plan|replan|redo',
  'start over|again',
);
const AMENDING = phrases(
  'make it|that',
  'actually|instead|also|not',
  'change|switch the? dates|budget|origin|destination? to',
);

/**
 * Whether the words ask for new trips in so many words. Beside an itinerary nothing less will do:
 * "my wife loves Paris" and "see you tomorrow" have a party, a place and a date in them too.
 */
export function asksForTrips(
  words: string,
  { notUnderstood }: ParsedBrief,
  setting: { atlas: Atlas; today: string },
): boolean {
  const passage = passageOf(words, setting.atlas);
  const [opensAsPlan, opensAsChange] = [PLANNING, AMENDING].map((cue) =>
    passage.startingAt(0, cue),
  );
  const { brief: said } = readRequest(passage, { ...setting, known: emptyBrief() });
  const hasPlace = said.destinations.length > 0;
  const isWhole = hasPlace && lengthOf(said) !== null;
  if (notUnderstood.length > 0) return isWhole && Boolean(opensAsPlan ?? said.origin);
  return isWhole || Boolean(opensAsPlan ?? opensAsChange);
}
