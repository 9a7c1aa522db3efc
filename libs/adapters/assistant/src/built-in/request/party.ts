import { listOf } from '@portolan/domain';
import { negationBefore } from '../language/negation.js';
import type { Passage } from '../language/passage.js';
import { type Phrases, phrases } from '../language/phrases.js';
import { TYPICAL_CHILD_AGE, agesAt, childrenAt, isAmong } from './children.js';
import type { Context, Said } from './context.js';

const ADULT_AGE = 18;
/** As many as a brief can list, which is far past what can be planned. */
const MAX_CHILDREN = 100;
const MAX_COUNT = 1_000_000;

const ADULTS = phrases('# adult|adults|grownups|seniors|students|parents', '# grown ups');
const EVERYONE = phrases(
  '# people|person|persons|ppl|pax|traveller|travellers|traveler|travelers|passenger|passengers',
  '# guest|guests|individual|individuals',
  '# of us',
  'group|party|team|gang|barkada of #',
);
const TICKETS = phrases(
  '# economy|business|return|flexible? bus|train|plane|flight? ticket|tickets|seat|seats',
);
const FAMILY = phrases('family of #');
const PARENTS = phrases('our|family');
const COUPLES = phrases('# couples');
const PAIR = phrases(
  'a|as|married|retired|young? couple',
  'couples|honeymoon|honeymooners|honeymooning|babymoon|newlyweds|anniversary',
  'mother|mom|mum|father|dad and|+|/? daughter|son',
  'husband and wife',
  'both of us',
  'a pair',
);
const NOT_A_PAIR = phrases('of|day|days|night|nights|week|weeks|month|months|hours|more');
/** "24F", "M31". */
const AGE_AND_SEX = /^(\d\d[fm]|[fm]\d\d)$/i;
const WE = phrases('we|weve|wed|our|ours');
const ALONE = phrases(
  'solo|alone',
  'just|only me|myself',
  'by|for myself',
  'on my own',
  'single|lone person|traveller|traveler|adult|passenger',
);
const ONE_COMPANION =
  'wife|husband|partner|spouse|girlfriend|boyfriend|gf|bf|hubby|fiance|fiancee|friend|mate|buddy|' +
  'missus|wifey|half|bestie|pal|roommate|flatmate|aunt|uncle|coworker|colleague|mum|mom|mother|dad|father|sister|brother|cousin|grandma|grandmother|grandpa|grandfather';
const COMPANION = phrases(
  `my|a|the|our|her|his|their|and|with|+|me|/|w|n best|elderly|old|little|older|younger|other|better? ${ONE_COMPANION}`,
);
const OLD_MAN = phrases('my old man|lady|woman');
const TWO_COMPANIONS = phrases(
  'my|our|the|her|his elderly? parents|grandparents|inlaws',
  'my|our|the in laws',
  'my|our folks',
);
const GROUP =
  'friend|friends|mates|buddies|pals|girlfriends|colleagues|coworkers|others|sisters|brothers|cousins|' +
  'guys|girls|women|men|lads|blokes|ladies|gals|dudes|retirees|backpackers|teachers|siblings';
const FRIENDS = phrases(
  `my? # of? my|the|our? other|close|best|old|good? school|uni|college|work? ${GROUP}`,
);
const WITH_SPEAKER = phrases('with', 'me|myself|i and|+|plus|n');
const SPEAKER_TOO = phrases('and|+ i|me|myself');
const NOT_COMING = phrases('visit|visiting|see|seeing|meet|meeting');
const JOINING = phrases('add|adding|also|too|joining|joins|bring|bringing|plus', 'as well');
const AGES = phrases(
  'aged|ages',
  'they are',
  'theyre',
  'kids|children|boys|girls are',
  'child|kid|son|daughter|he|she is',
);

/** Who is coming: "two adults and a 6-year-old", "my wife and I", "a family of four". */
export function readParty(context: Context): Said {
  const { passage, known, assume } = context;
  const adults = countIn(passage, ADULTS, (sum, count) => sum + count);
  const family = countIn(passage, FAMILY);
  const everyone = countIn(passage, EVERYONE) ?? family ?? countIn(passage, TICKETS);
  const pair = takePair(passage);
  const profiles = takeProfiles(passage);
  const { ages, grownUp } = readChildren(context);
  const implied = impliedAdults(passage, known.adults, pair) ?? (profiles || undefined);

  if (adults !== undefined) return { adults: adults + grownUp, ...(ages && { childAges: ages }) };
  if (family !== undefined && !ages && family > 2 && family <= MAX_CHILDREN) {
    assume(`I took the family to be 2 adults and ${family - 2} aged ${TYPICAL_CHILD_AGE}.`);
    return { adults: 2, childAges: Array<number>(family - 2).fill(TYPICAL_CHILD_AGE) };
  }
  if (everyone !== undefined) return headcount(everyone, ages ?? known.childAges, Boolean(ages));
  if (implied !== undefined) return { adults: implied + grownUp, ...(ages && { childAges: ages }) };
  if (
    ages?.length &&
    known.adults === null &&
    (passage.mentions(PARENTS) || saysWe(passage))
  ) {
    assume('I assumed that 2 adults come with the children.');
    return { adults: 2 + grownUp, childAges: ages };
  }
  return {
    ...(grownUp > 0 && { adults: (known.adults ?? 1) + grownUp }),
    ...(ages && { childAges: ages }),
  };
}

/** A count of people includes the children, unless that would leave no adult. */
function headcount(people: number, childAges: number[], saidTogether: boolean): Said {
  if (people > childAges.length) return { adults: people - childAges.length, childAges };
  return { adults: people, childAges: saidTogether ? childAges : [] };
}

const BARE_COUNT = phrases('for #', 'we are #', 'were #', 'x #');
const SETTING_OUT = phrases('from|going|travelling|traveling|flying|leaving|heading|looking|who', 'out of');
const ONLY_A_NUMBER = phrases('#');

/** "For two". To be read last, when dates and lengths have claimed their numbers. */
export function readBareHeadcount(
  { passage, known, asked, assume }: Context,
  children?: number[],
): Said {
  const people = countIn(passage, asked === 'adults' ? ONLY_A_NUMBER : BARE_COUNT) ?? countByCalling(passage);
  if (people === undefined) {
    if (known.adults !== null || known.destinations.length > 0 || !saysWe(passage)) return {};
    assume('I took “we” to be 2 adults.');
    return { adults: 2 };
  }
  return headcount(people, children ?? known.childAges, Boolean(children));
}

/** "2 birders from Norwich": a count of whatever they call themselves, where a sentence introduces them. */
function countByCalling(passage: Passage): number | undefined {
  for (const { from } of passage.find(ONLY_A_NUMBER)) {
    const to = [2, 3].map((words) => from + words).find((end) => /s$/.test(passage.word(end - 1)));
    const opensClause = from === 0 || /^[.,;!]$/.test(passage.word(from - 1));
    if (!to || !opensClause || !passage.isFree(to - 1) || !passage.precedes(to, SETTING_OUT)) continue;
    passage.claim({ from, to });
    return passage.numbersIn({ from, to }).find(Number.isSafeInteger);
  }
  return undefined;
}

/** With their apostrophes gone, "we're" and "we'll" are other words. */
function saysWe(passage: Passage): boolean {
  return passage.mentions(WE) || /\bwe['’](re|ll)\b/i.test(passage.text);
}

function countIn(passage: Passage, options: Phrases, merge = (_: number, last: number) => last) {
  let total: number | undefined;
  for (const span of passage.find(options)) {
    const [count = NaN] = passage.numbersIn(span);
    if (!Number.isInteger(count) || count > MAX_COUNT) continue;
    passage.claim(span);
    total = total === undefined ? count : merge(total, count);
  }
  return total;
}

function takePair(passage: Passage): boolean {
  const spans = [...passage.find(PAIR)].filter(
    ({ from, to }) =>
      passage.tokens[from - 1]?.kind !== 'number' &&
      !(passage.word(to - 1) === 'couple' && passage.precedes(to, NOT_A_PAIR)),
  );
  passage.claim(...spans);
  return spans.length > 0;
}

function takeProfiles(passage: Passage): number {
  const spans = [
    ...passage.scan((from) =>
      AGE_AND_SEX.test(passage.quote({ from, to: from + 2 })) && passage.isFree(from + 1)
        ? { from, to: from + 2 }
        : undefined,
    ),
  ];
  passage.claim(...spans);
  return spans.length;
}

function impliedAdults(passage: Passage, before: number | null, pair: boolean): number | undefined {
  const couples = countIn(passage, COUPLES);
  if (couples !== undefined) return couples * 2;

  let companions = 0;
  let speaker = 0;
  const groups = [[FRIENDS], [TWO_COMPANIONS, 2], [COMPANION, 1], [OLD_MAN, 1]] as const;
  for (const [options, size] of groups) {
    for (const span of passage.find(options)) {
      const count = size ?? passage.numbersIn(span)[0] ?? NaN;
      const isCount = Number.isInteger(count) && count <= MAX_COUNT;
      if (!isCount || passage.endingAt(span.from, NOT_COMING)) continue;
      // "Four friends" are four; "me and four friends" are five.
      const counted =
        passage.endingAt(span.from, WITH_SPEAKER) ?? passage.startingAt(span.to, SPEAKER_TOO);
      if (size || counted) speaker = 1;
      companions += count;
      passage.claim(span);
    }
  }
  const alone = passage.take(ALONE).length > 0;
  if (companions > 0) return companions + (before && passage.mentions(JOINING) ? before : speaker);
  return pair ? 2 : alone ? 1 : undefined;
}

function readChildren({ passage, known, assume }: Context): { ages?: number[]; grownUp: number } {
  const ages: number[] = [];
  const assumed: number[] = [];
  let uncounted = false;
  const groups = [...passage.scan((at) => childrenAt(passage, at))];
  for (const group of groups) {
    const negation = negationBefore(passage, group.from);
    if (negation || group.count === 0) {
      passage.claim(negation, group);
      return { ages: [], grownUp: 0 };
    }
    uncounted ||= group.count === undefined;
    if (group.count === undefined) continue;
    passage.claim(group);
    if (
      !passage.mentions(JOINING, passage.sentenceAt(group.from)) &&
      isAmong(groups, group, passage)
    )
      continue;
    ages.push(...group.ages);
    // "My 2 kids. The kids are 9 and 12" is two children, not four.
    if (passage.word(group.from) === 'the') assumed.splice(0, group.ages.length);
    const ageless = Math.min(group.count - group.ages.length, MAX_CHILDREN);
    for (let child = 0; child < ageless; child += 1) assumed.push(group.typicalAge);
  }
  // The ages may come apart from the count: "two kids are coming, they are 5 and 8".
  if (assumed.length > 0 || uncounted || known.childAges.length > 0) {
    for (const cue of passage.find(AGES)) {
      const late = agesAt(passage, cue.to, Infinity);
      if (late.ages.length > 0) passage.claim({ from: cue.from, to: late.to });
      ages.push(...late.ages);
      assumed.splice(0, late.ages.length);
    }
  }
  if (assumed.length > 0) {
    const guesses = listOf([...new Set(assumed)].map(String));
    assume(`Where a child’s age was not given, I took it to be ${guesses}.`);
  }
  const all = [...ages, ...assumed];
  if (all.length === 0) {
    if (uncounted && known.childAges.length === 0) {
      assume('You did not say how many children are coming, so none is counted.');
    }
    return { grownUp: 0 };
  }
  const young = all.filter((age) => age < ADULT_AGE);
  const earlier = passage.mentions(JOINING) ? known.childAges : [];
  return {
    ages: [...earlier, ...young].slice(0, MAX_CHILDREN),
    grownUp: all.length - young.length,
  };
}
