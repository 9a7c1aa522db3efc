import { negationBefore } from '../language/negation.js';
import { phrases } from '../language/phrases.js';
import type { Context, Said } from './context.js';

const WHEELCHAIR = phrases(
  'uses|use|in|with? a? wheelchair|powerchair|wheelchairs user|accessible?',
  'mobility scooter',
  'power|electric chair',
  'step free',
  'no|avoid|without stairs|steps',
  'cant|cannot do|manage|climb stairs|steps',
);
const DISTANCE = 'km|kms|mile|miles|minutes|mins|steps|metres|meters|m|hour|hours';
const LITTLE_WALKING = phrases(
  'cant|cannot|unable|doesnt|dont to? walk very|too|that? far|much|long',
  `cant|cannot|unable to? walk for? more than a|#? ${DISTANCE} a|per? day?`,
  `can only walk about|around? a|#? ${DISTANCE}|short a|per? day?`,
  `max|maximum|under of? # ${DISTANCE} of? walking a|per? day?`,
  'not|no too|a? much|lot of? walking',
  'minimal|little|limited|less walking',
  'no|or long walks',
  'limited|reduced|poor|low mobility',
  'mobility issues|problems|is',
  'trouble|difficulty walking',
  'bad|dodgy|sore knee|knees|hip|hips|back|leg',
  'knee|hip replacement|surgery',
  'walks|walk? uses|use|with|needs a cane|walker|stick|rollator',
  'new|replaced knee|hip',
  'no|not too? many? hills',
  'walking stick|frame',
  'on crutches',
);
const HOURS = 'hour|hours|hr|hrs|h';
const AT_MOST = 'max|maximum|under|<';
const DRIVE = 'drive|drives|driving';
const DAILY_DRIVE = phrases(
  `${DRIVE} for? no? more|longer than about? #? -? # ${HOURS} a|per|at|/? a? day|time?`,
  `${DRIVE} days? to? ${AT_MOST}|over|of about? #? -? # ${HOURS} a|per|/? day?`,
  `${AT_MOST}|most|than of? about? #? -? # ${HOURS} of|a|per? day? ${DRIVE} a|per|/? day?`,
  `${AT_MOST}|most|than of? about? #? -? # ${HOURS} in the car a|per|/? day?`,
  `# ${HOURS} of? ${DRIVE} a|per|/? day? max|tops|maximum`,
  `# ${HOURS} max|tops of? ${DRIVE} a|per|/? day?`,
);
const MOST_HOURS = 24;

/** What the party can manage. To be read first, before "don't want to drive" or "4 hours" is. */
export function readNeeds({ passage }: Context): Said {
  const said: Said = {};
  for (const span of passage.find(DAILY_DRIVE)) {
    const hours = passage.numbersIn(span).at(-1) ?? 0;
    if (hours < 1 || hours > MOST_HOURS) continue;
    passage.claim(span, negationBefore(passage, span.from));
    said.maxDriveHours = hours;
  }
  if (passage.take(LITTLE_WALKING).length > 0) said.mobility = 'limited';
  if (passage.take(WHEELCHAIR).length > 0) said.mobility = 'wheelchair';
  return said;
}
