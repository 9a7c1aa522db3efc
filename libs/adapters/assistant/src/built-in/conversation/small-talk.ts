import type { ParsedBrief } from '@portolan/contracts';
import { emptyBrief, lengthOf } from '@portolan/domain';
import type { Atlas } from '@portolan/ports';
import { phrases } from '../language/phrases.js';
import { passageOf, readRequest } from '../request/read-request.js';

const PRAISE = 'perfect|great|lovely|brilliant|awesome|amazing|wonderful|fantastic|good|cool';
/** Clauses that ask for nothing, whatever people, places and days they name. */
const CHATTER = [
  `(?:(?:${PRAISE}|ok|okay|many) )*(?:thanks|thank you|thx|cheers)(?: (?:so|very) much| a lot| for (?:that|this|the help))?$`,
  `(?:${PRAISE}|bye|goodbye|good night)$`,
  `.*\\b(?:looks?|sounds?) (?:really |so )?(?:${PRAISE})$`,
  `(?:(?:i|we)(?:['’]?ll| will| need to| have to| must)|let me|(?:i['’]?m )?(?:going to|gonna)) (?:show|ask|tell|talk|discuss|check with|run|think|sleep on|get back|let you know|send|share|decide)\\b`,
  `(?:see you|talk to you|speak to you|talk soon|speak soon)\\b`,
  `(?:my|our|the) \\w+ (?:will|is going to|are going to) love (?:it|this|that|these)`,
].map((pattern) => new RegExp(`^(?:${pattern})`, 'i'));
const CLAUSE_END = /(?<=[.!?,;])\s+|\s+(?=but )/;

const PLANNING = phrases('please|now|ok? ,? can|could? you? please? plan|replan|redo');
const AMENDING = phrases(
  'make it|that',
  'actually|instead|also|not',
  'change|switch the? dates|budget|origin|destination? to',
);

export function withoutChatter(words: string): string {
  const isChatter = (clause: string) =>
    CHATTER.some((pattern) => pattern.test(clause.replace(/[.!?,;]+$/, '')));
  const clauses = words.split(CLAUSE_END);
  return clauses.some(isChatter) ? clauses.filter((one) => !isChatter(one)).join(' ') : words;
}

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
  return isWhole || Boolean(opensAsChange) || (hasPlace && Boolean(opensAsPlan));
}
