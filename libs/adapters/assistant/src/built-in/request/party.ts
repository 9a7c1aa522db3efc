import { listOf } from '@portolan/domain';
import { isFiller } from '../language/english.js';
import { negationBefore } from '../language/negation.js';
import type { Passage } from '../language/passage.js';
import { type Phrases, type Span, phrases } from '../language/phrases.js';
import { isOnlySpokenOf } from './background.js';
import { TYPICAL_CHILD_AGE, agesAt, childrenAt, isAmong } from './children.js';
import type { Context, Said } from './context.js';
import { isCapitalised } from './places/mentions.js';
import { MONTH_NUMBERS } from './time/calendar-words.js';

const ADULT_AGE = 18;
/** As many as a brief can list, which is far past what can be planned. */
const MAX_CHILDREN = 100;
const MAX_COUNT = 1_000_000;

const ADULTS = phrases('# adult|adults|grownups|seniors|students|parents', '# grown ups');
const DESCRIBED = phrases(
  'adults|parents|grandparents|friends|seniors|students|travellers|travelers|people|somethings',
);
const EVERYONE = phrases(
  '# people|person|persons|ppl|pax|traveller|travellers|traveler|travelers|passenger|passengers',
  '# guest|guests|individual|individuals',
  '# of us',
  'group|party|team|gang|barkada of #',
);
const ONE_OF_US = phrases('one of us');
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
  'carer|caregiver|assistant|dh|dw|missus|wifey|half|bestie|pal|roommate|flatmate|aunt|uncle|coworker|colleague|mum|mom|mother|dad|father|sister|brother|cousin|grandma|grandmother|grandpa|grandfather';
const COMPANION = phrases(
  `my|a|the|our|her|his|their|and|with|+|me|/|w|n best|elderly|old|little|older|younger|other|better? ${ONE_COMPANION}`,
);
const ALSO_ONE = phrases(
  'my old man|lady|woman',
  'my|our adult|grown up? son|daughter|child|grandson|granddaughter',
);
const BARE_SPOUSE = phrases('wife|husband|partner|hubby|gf|bf|girlfriend|boyfriend|fiance|fiancee');
const NOT_GOING = phrases('im|am|i not going|coming|travelling|traveling', 'on behalf');
const STAYING_HOME = phrases(
  'the|our? kids|children|baby are|is|will? be? staying|stay|stays with|at|behind|home',
  'leaving the|our kids|children|baby with|at|behind',
);
const TWO_COMPANIONS = phrases(
  'my|our|the|her|his elderly? parents|grandparents|inlaws',
  'my|our|the in laws',
  'my|our folks',
  'parents and me|i|myself',
);
const GROUP =
  'friend|friends|mates|buddies|pals|girlfriends|colleagues|coworkers|others|sisters|brothers|cousins|' +
  'guys|girls|women|men|lads|blokes|ladies|gals|dudes|retirees|backpackers|teachers|siblings';
const FRIENDS = phrases(
  `my? # of? my|the|our? other|close|best|old|good? school|uni|college|work? ${GROUP}`,
);
const WITH_SPEAKER = phrases('with', 'me|myself|i and|+|plus|n');
const PARENT = phrases('mum|mom|mother|dad|father');
const ANOTHER = phrases('a|her|his|their');
const WITH = phrases('with|w|and|n|+|plus|/|taking|bringing');
const SPEAKER_TOO = phrases('and|+ i|me|myself');
const NOT_COMING = phrases('visit|visiting|see|seeing|meet|meeting|lost|divorced|as');
const JOINING = phrases('add|adding|also|too|joining|joins|bring|bringing|plus', 'as well');
const AGES = phrases(
  'aged|ages',
  'they are',
  'theyre',
  'kids|children|boys|girls are',
  'child|kid|son|daughter|grandson|granddaughter|he|she|who is',
  'hes|shes|whos',
  'just turned',
);

/** Who is coming: "two adults and a 6-year-old", "my wife and I", "a family of four". */
export function readParty(context: Context): Said {
  const { passage, known, assume } = context;
  claimStayingHome(passage);
  passage.take(ONE_OF_US);
  const adults = countIn(passage, ADULTS, (sum, count) => sum + count);
  const family = countIn(passage, FAMILY);
  const everyone = countIn(passage, EVERYONE) ?? family ?? countIn(passage, TICKETS);
  const pair = takePair(passage);
  const profiles = takeProfiles(passage);
  const implied = impliedAdults(passage, known.adults, pair) ?? (profiles || undefined);
  const { ages, grownUp } = readChildren(context);

  if (adults !== undefined) return { adults: adults + grownUp, ...(ages && { childAges: ages }) };
  if (family !== undefined && !ages && family > 2 && family <= MAX_CHILDREN) {
    assume(`I took the family to be 2 adults and ${family - 2} aged ${TYPICAL_CHILD_AGE}.`);
    return { adults: 2, childAges: Array<number>(family - 2).fill(TYPICAL_CHILD_AGE) };
  }
  if (everyone !== undefined) return headcount(everyone, ages ?? known.childAges, Boolean(ages));
  if (implied !== undefined) return { adults: implied + grownUp, ...(ages && { childAges: ages }) };
  if (ages?.length && known.adults === null && (passage.mentions(PARENTS) || saysWe(passage))) {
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
const SETTING_OUT = phrases(
  'from|going|travelling|traveling|flying|leaving|heading|looking|who',
  'out of',
);
const CALLING = /(?<!sleep|transf|ov|dinn|met|cent|tow|riv|glaci)(ers|ists|ians|nurses|doctors)$/;
const ONLY_A_NUMBER = phrases('#');

/** "For two". To be read last, when dates and lengths have claimed their numbers. */
export function readBareHeadcount(
  { passage, known, asked, assume }: Context,
  children?: number[],
): Said {
  const people = countIn(passage, asked === 'adults' ? ONLY_A_NUMBER : BARE_COUNT);
  const described = people === undefined ? countByCalling(passage) : undefined;
  if (described) return { adults: described };
  if (people === undefined) {
    if (known.adults !== null || known.destinations.length > 0 || !saysWe(passage)) return {};
    assume('I took “we” to be 2 adults.');
    return { adults: 2 };
  }
  return headcount(people, children ?? known.childAges, Boolean(children));
}

/** "2 birders from Norwich", "two tired parents": a count of people, a few words before what they are. */
function countByCalling(passage: Passage): number | undefined {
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

  const alone = passage.take(ALONE).length > 0;
  let companions = 0;
  let speaker = 0;
  const met = new Set<string>();
  const groups = [
    [FRIENDS],
    [TWO_COMPANIONS, 2],
    [COMPANION, 1],
    [ALSO_ONE, 1],
    [BARE_SPOUSE, 1],
  ] as const;
  for (const [options, size] of groups) {
    for (const span of passage.find(options)) {
      const count = size ?? passage.numbersIn(span)[0] ?? NaN;
      const isCount = Number.isInteger(count) && count <= MAX_COUNT;
      const areChildren =
        !size && childrenAt(passage, span.from)?.ages.some((age) => age < ADULT_AGE);
      if (!isCount || areChildren || passage.endingAt(span.from, NOT_COMING)) continue;
      passage.claim(span, nameAfter(passage, span.to));
      // One wife, however often she is spoken of.
      const who = passage.reads(span.to - 1, span.to, BARE_SPOUSE)
        ? 'spouse'
        : passage.word(span.to - 1);
      const isMet =
        met.has(who) || (met.has('parents') && passage.reads(span.to - 1, span.to, PARENT));
      const isAgain = size && isMet && !passage.precedes(span.from, ANOTHER);
      const isLinked =
        passage.follows(span.from + 1, WITH) ||
        passage.follows(span.from, WITH) ||
        passage.precedes(span.to, SPEAKER_TOO);
      if (alone && !isLinked) continue;
      if (isAgain || isOnlySpokenOf(passage, nameAfter(passage, span.to) ?? span)) continue;
      met.add(who);
      // "Four friends" are four; "me and four friends" are five.
      const counted =
        passage.endingAt(span.from, WITH_SPEAKER) ?? passage.startingAt(span.to, SPEAKER_TOO);
      if (size || counted) speaker = 1;
      companions += count;
    }
  }
  if (passage.take(NOT_GOING).length > 0) speaker = 0;
  if (companions > 0) return companions + (before && passage.mentions(JOINING) ? before : speaker);
  return pair ? 2 : alone ? 1 : undefined;
}

/** The "Lorraine" of "my friend Lorraine" is no place. */
function nameAfter(passage: Passage, from: number): Span | undefined {
  const span = { from, to: from + 1 };
  const word = passage.word(from);
  return isCapitalised(passage, span) && !isFiller(word) && !MONTH_NUMBERS.has(word)
    ? span
    : undefined;
}

/** "The kids are staying with grandma" says nothing of who comes. */
function claimStayingHome(passage: Passage): void {
  for (const { from, to } of passage.find(STAYING_HOME)) {
    let end = to;
    while (
      passage.freeToken(end)?.kind === 'word' &&
      end < to + 3 &&
      !/^(and|so|for|while|in)$/.test(passage.word(end))
    )
      end++;
    passage.claim({ from, to: end });
  }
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
    if (group.ages.length === 0 && isOnlySpokenOf(passage, group)) continue;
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
