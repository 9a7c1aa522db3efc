import { type Brief, type Mode, listOf } from '@portolan/domain';
import { negationBefore } from '../language/negation.js';
import type { Passage } from '../language/passage.js';
import { type Phrases, phrases } from '../language/phrases.js';
import type { Context, Said } from './context.js';

const HIRING = 'rent|renting|hire|hiring a car';
const MODES: [Mode, Phrases][] = [
  ['flight', phrases('flight|flights|fly|flying|plane|planes|airplane|airplanes|air')],
  ['train', phrases('train|trains|rail|railway|interrail|interrailing|eurail')],
  ['bus', phrases('bus|buses|busses|coach|coaches')],
  ['ferry', phrases('ferry|ferries|boat|boats')],
  ['car', phrases('self|rental|hire? car|cars|drive|driving', 'road trip', 'roadtrip', HIRING)],
];
const OVERLAND = phrases('overland', 'flight free', 'by land', 'ground transport only?');
const ONLY_BEFORE = phrases('only|just|all|entirely travel|travelling|traveling? by|the?');
const ONLY_AFTER = phrases('travel? only');
const BY = phrases('by', 'prefer|take|taking the|a?');
const BY_EITHER = phrases('by train|rail|bus|coach|car|ferry|boat and|or|,|/');
const JOURNEY_BY = phrases('trip|trips|journey|tour|holiday|vacation|adventure');
const WAY_OF_TRAVEL = phrases(
  'interrail|interrailing|eurail',
  'road trip',
  'roadtrip',
  'self drive',
);
const HIRED_CAR = phrases(HIRING, 'rental|hire car');
const BETWEEN_STOPS = phrases('between the? cities|towns|stops|places|them', 'in between');
const FINE = phrases('is|are ok|okay|fine|allowed');
const DONT_MIND = phrases('dont mind', 'can|could', 'happy|ok|fine to|with', 'allow');

const DIRECT = phrases(
  'only? direct|nonstop flight|flights|train|trains|connections? only?',
  'only? non stop flight|flights? only?',
  'no|without|avoid|zero|0 any? layover|layovers|stopover|stopovers|connections|transfers|changes',
  'no|without|avoid connecting flights',
);
const INDIRECT = phrases(
  'layover|layovers|stopover|stopovers|connections|transfers|changes is|are? ok|okay|fine',
  'dont mind a? layover|layovers|stopover|stopovers|connections|transfers|changes',
);
const ONE_WAY = phrases('one way', 'oneway', 'no return flight|ticket?', 'not coming back');
const ROUND_TRIP = phrases('round|return trip|ticket|tickets', 'roundtrip', 'and back');

/** How to travel: modes to avoid, direct only, one way. */
export function readTransport(context: Context): Said {
  const { passage } = context;
  const directOnly = eitherOf(passage, DIRECT, INDIRECT);
  const oneWay = eitherOf(passage, ONE_WAY, ROUND_TRIP);
  return {
    ...(directOnly !== undefined && { directOnly }),
    ...(oneWay !== undefined && { oneWay }),
    ...modesToAvoid(context),
  };
}

function eitherOf(passage: Passage, yes: Phrases, no: Phrases): boolean | undefined {
  let answer: boolean | undefined;
  for (const [options, meaning] of [
    [no, false],
    [yes, true],
  ] as const) {
    for (const span of passage.find(options)) {
      const negation = negationBefore(passage, span.from);
      passage.claim(span, negation);
      answer = negation ? !meaning : meaning;
    }
  }
  return answer;
}

function modesToAvoid({ passage, known, assume }: Context): Said {
  const avoided = new Set(known.avoidModes);
  const wanted = new Set<Mode>();
  let exclusive = false;
  let overland = false;
  let betweenStops = false;
  let flyIfNoOtherWay = known.flyIfNoOtherWay;
  if (passage.take(OVERLAND).length > 0) {
    avoided.add('flight');
    flyIfNoOtherWay = false;
  }
  for (const [mode, names] of MODES) {
    for (const span of passage.find(names)) {
      const negation = negationBefore(passage, span.from);
      const only =
        passage.endingAt(span.from, ONLY_BEFORE) ?? passage.startingAt(span.to, ONLY_AFTER);
      const fine = passage.endingAt(span.from, DONT_MIND) ?? passage.startingAt(span.to, FINE);
      const between = passage.startingAt(span.to, BETWEEN_STOPS);
      const isHired = !fine && passage.reads(span.from, span.to, HIRED_CAR);
      const isWayOfTravel =
        isHired ||
        passage.follows(span.from, BY_EITHER) ||
        passage.reads(span.from, span.to, WAY_OF_TRAVEL) ||
        ((mode === 'train' || mode === 'car') && passage.startingAt(span.to, JOURNEY_BY));
      const by = passage.endingAt(span.from, BY) ?? between ?? (isWayOfTravel ? span : undefined);
      if (negation && mode === 'flight') flyIfNoOtherWay = false;
      if (negation) avoided.add(mode);
      else if (only ?? fine ?? by) wanted.add(mode);
      else continue;
      exclusive ||= Boolean(only && !negation);
      overland ||= Boolean(by && !negation && mode !== 'flight' && mode !== 'ferry');
      betweenStops ||= between !== undefined || (isHired && !negation);
      passage.claim(span, negation, only, fine, by, between);
    }
  }
  if (exclusive) for (const [mode] of MODES) avoided.add(mode);
  // Once trains or buses are ruled out, "by bus" adds a way and does not choose one.
  const hasChosen = avoided.has('train') || avoided.has('bus');
  const shunsFlights = avoided.has('flight');
  const isFlyDrive =
    wanted.has('car') && !shunsFlights && (betweenStops || passage.mentions(FLYING));
  betweenStops ||= isFlyDrive;
  if (overland && (shunsFlights ? !hasChosen : isFlyDrive || !passage.mentions(FLYING))) {
    const others = LAND_RIVALS.filter(
      ([mode]) => !wanted.has(mode) && !(betweenStops && mode === 'flight'),
    );
    if (!shunsFlights) flyIfNoOtherWay = isFlyDrive || !betweenStops;
    for (const [mode] of others) avoided.add(mode);
    assume(
      `To travel that way, I planned with no ${listOf(
        others.map(([, name]) => name),
        'or',
      )}.`,
    );
  }
  return { avoidModes: [...avoided.difference(wanted)], flyIfNoOtherWay };
}

/** What "by train", "by bus" or "by car" rules out, unless it is asked for too. Water still needs a ferry. */
const LAND_RIVALS: [Mode, string][] = [
  ['flight', 'flights'],
  ['train', 'trains'],
  ['bus', 'buses'],
  ['car', 'driving'],
];
const FLYING = phrases('fly|flying|flight|flights|plane');

const TRAVEL = 'flight|flights|tickets|train|trains|travel|transport';
const LODGING = 'hotel|hotels|accommodation|accommodations|lodging|airbnb|apartment|hostel|room';
const BOOKABLE = phrases(
  `my|our|the|a|an? plane|train? ${TRAVEL}|${LODGING}`,
  'a? place|somewhere to stay',
);
const IS_LODGING = phrases(`${LODGING}|stay`);
const BOOKED = 'booked|sorted|arranged|reserved|bought|covered|paid';
const BOOKED_BEFORE = phrases(
  `already? ${BOOKED}`,
  'already have|got',
  'have|got|ive|weve got? already',
  'i|we have got?',
  'ive|weve got',
);
const BOOKED_AFTER = phrases(`is|are|were|have|has? both|all? already? been? ${BOOKED} already?`);
const TIMETABLED = phrases('my|our flight|plane|train lands|arrives|gets');
const HOSTED = phrases(
  'staying|stay with my|our? friends|family|relatives|parents',
  'staying|stay with a friend',
);
const AND = phrases('and|+|,');

/** "Flights and hotel are booked", "we already have a place to stay". */
export function readBookings({ passage, known }: Context): Said {
  const booked = new Set<Brief['alreadyBooked'][number]>(known.alreadyBooked);
  if (passage.take(HOSTED).length > 0) booked.add('lodging');
  if (passage.mentions(TIMETABLED)) booked.add('travel');
  for (const first of passage.find(BOOKABLE)) {
    const link = passage.startingAt(first.to, AND);
    const second = link && passage.startingAt(link.to, BOOKABLE);
    const things = second ? [first, second] : [first];
    const cue =
      passage.endingAt(first.from, BOOKED_BEFORE) ??
      passage.startingAt((second ?? first).to, BOOKED_AFTER);
    if (!cue || negationBefore(passage, Math.min(cue.from, first.from))) continue;
    passage.claim(cue, ...things);
    for (const { to } of things)
      booked.add(passage.reads(to - 1, to, IS_LODGING) ? 'lodging' : 'travel');
  }
  return { alreadyBooked: [...booked] };
}
