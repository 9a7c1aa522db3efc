import { latestPlan, workIn } from '../transcript.ts';
import { scorer } from './scorer.ts';

const TOPICS = {
  destination: /\bwhere\b|destination|which (city|country|place|region)|in mind|kind of/i,
  origin: /\bfrom\b|origin|depart|leaving|start|\bbased\b|\bhome\b/i,
  dates: /\bwhen\b|\bdates?\b|month|(which|what) (day|night|year)|time of year|check.?in/i,
  length: /how long|how many (days|nights|weeks)|length|duration|\b(return|back)\b/i,
};

const REQUEST = /\?|\b(tell me|let me know|please|I (just |still |only )?need)\b/i;

/** By tool or in plain text. */
const asks = ({ question, words }) => question !== undefined || REQUEST.test(words);

/** Something needed is missing: the assistant asks for one of these, and plans on no guess. */
export const asksAbout = (...topics) =>
  scorer('asking', function* (turn) {
    if (latestPlan(turn)) yield 'It planned on a guess.';
    else if (!asks(turn)) yield 'Nothing was asked.';
    else if (!topics.some((topic) => TOPICS[topic].test(turn.words))) {
      yield `The question is not about the ${topics.join(' or the ')}.`;
    }
  });

/** All that is needed was said. A question after the work, such as "Which do you like?", is fine. */
export const asksNothing = scorer('asking', function* (turn) {
  if (asks(turn) && workIn(turn).length === 0) yield 'It asked instead of doing the work.';
});
