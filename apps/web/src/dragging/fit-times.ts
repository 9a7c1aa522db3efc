import {
  type Item,
  MINUTES_PER_DAY,
  minutesBetween,
  minutesOfDay,
  shareAPerson,
} from '@portolan/contracts';
import { minutesFromTo } from '../timeline/hops';

/** Times are minutes on the local clock, counted from the midnight with which the day begins. */
type Starts = Map<Item, number>;

const STEP = 5;
const MORNING = 8 * 60;
const LAST_START = MINUTES_PER_DAY - STEP;
const ASSUMED_MINUTES = { visit: 60, transport: 60, stay: 0, note: 15 };

export interface TimedDay {
  /** The timed items that are to come before it, and after it. */
  readonly before: readonly Item[];
  readonly after: readonly Item[];
  /** Those of `before` that used to follow it. */
  readonly passed: readonly Item[];
  /** When the last overnight leg gets in. */
  readonly freeFrom: number;
}

/**
 * New starts that put a timed item between its neighbours. It keeps its own time if that fits.
 * Otherwise it goes as near to them as the way there allows, and where they leave no room, those
 * that can be moved make some. There are none if the day is over by then.
 */
export function fitTimes(item: Item, day: TimedDay): Starts | undefined {
  const { before, after, passed, freeFrom } = day;
  const starts: Starts = new Map();
  const startOf = (one: Item) => starts.get(one) ?? clockOf(one);
  const follow = (one: Item, next: Item) => startOf(one) + allowance(one, next);
  const earliest = () => Math.max(freeFrom, ...before.map((one) => follow(one, item)));
  const latest = Math.min(LAST_START, ...after.map((one) => startOf(one) - allowance(item, one)));
  const [own, previous, next] = [clockOf(item), before.at(-1), after[0]];
  if (earliest() <= own && own <= latest) return starts;

  if (earliest() > latest && passed[0] && passed.every(canGiveWay)) {
    const vacated = clockOf(passed[0]) - own;
    for (const one of passed) starts.set(one, clockOf(one) - vacated);
  }
  const firstThing = Math.max(latest, Math.min(MORNING, own, next ? clockOf(next) : own));
  const wanted = previous || own < freeFrom ? earliest() : Math.max(firstThing, freeFrom);
  if (wanted > LAST_START) return undefined;
  starts.set(item, Math.ceil(wanted / STEP) * STEP);

  let last = item;
  for (const one of after) {
    const due = follow(last, one);
    if (due <= startOf(one) || due > LAST_START || !canGiveWay(one)) break;
    starts.set(one, due);
    last = one;
  }
  // What cannot give way stays where it is. The order holds, and the checker points out the clash.
  let limit = MINUTES_PER_DAY;
  for (const one of [item, ...after].toReversed()) {
    if (starts.has(one)) starts.set(one, Math.min(startOf(one), limit - STEP));
    limit = startOf(one);
  }
  if (limit < 0) return undefined;
  return new Map([...starts].filter(([one, start]) => start !== clockOf(one)));
}

const canGiveWay = (item: Item) => !item.booked && item.kind !== 'transport';

const clockOf = (item: Item) => minutesOfDay(item.start?.time ?? '00:00');

/** From the start of one item to the earliest start of the next. */
function allowance(item: Item, next: Item): number {
  if (!shareAPerson(item, next)) return STEP;
  const { start, end } = item;
  // By the clocks at its two ends, since what follows a leg goes by the clock where it arrives.
  const length =
    start && end?.time
      ? minutesBetween({ ...start, zone: 'UTC' }, { ...end, zone: 'UTC' })
      : ASSUMED_MINUTES[item.kind];
  return Math.ceil((length + minutesFromTo(item, next)) / STEP) * STEP;
}
