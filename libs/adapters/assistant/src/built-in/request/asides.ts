import type { Passage } from '../language/passage.js';
import { phrases } from '../language/phrases.js';

const ASIDES = phrases(
  '# am|pm|oclock',
  '# a|p . m',
  'half|quarter past|to #',
  'at? # in the morning|afternoon|evening',
  'morning|afternoon|evening #',
  '# hour|hours|hr|hrs|minutes|mins|km|miles|kg|%|percent',
  '# double|single|twin|hotel|separate? room|rooms|bed|beds|bedroom|bedrooms|bathrooms|bags|suitcases',
  'rating|rated of|above|over? at? least? #',
  'first|second|business|economy class',
  'premium economy',
  'child|children|kids under|over #',
  '#th birthday|anniversary|wedding',
);

/** Keeps the numbers in "2 rooms" or "at 9 pm" from being read as a party, a date or a budget. */
export function setAsideDetails(passage: Passage): void {
  for (const span of passage.find(ASIDES)) passage.setAside(span);
}
