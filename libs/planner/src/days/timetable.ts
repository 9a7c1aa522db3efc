import type { Chance } from './chance.js';
import { HOUR, nextQuarter } from './clock.js';
import type { Appointment, DayFrame, Meal } from './day-frame.js';
import type { Spot } from './spot.js';

export interface TimedVisit {
  readonly chance: Chance;
  readonly start: number;
  /** Minutes on the way to it, and minutes with nothing to do before that. */
  readonly travel: number;
  readonly idle: number;
}

export interface TimedMeal {
  readonly meal: Meal;
  readonly start: number;
  /** Where the party is when it gets hungry. */
  readonly spot: Spot;
  /** Taken during a visit too long to fit between meals. */
  readonly duringVisit: boolean;
}

/** A visit this long may run through a mealtime. */
const EAT_THERE_MINUTES = 3.5 * HOUR;

/** A day lived from its start: visits in a given order, with meals and fixed items in between. */
export class Timetable {
  readonly visits: TimedVisit[] = [];
  readonly meals: TimedMeal[] = [];
  /** Minutes of visits and local travel, fixed visits included. */
  load = 0;
  travel = 0;
  missedMeals = 0;

  private now: number;
  private here: Spot;
  private nextMeal = 0;
  private nextAppointment = 0;

  private constructor(readonly frame: DayFrame) {
    this.now = frame.from;
    this.here = frame.base;
  }

  /** The day with no sights in it, which is always possible. */
  static empty(frame: DayFrame): Timetable {
    const timetable = new Timetable(frame);
    timetable.finish();
    return timetable;
  }

  /** Undefined when the visits do not fit in this order. */
  static of(frame: DayFrame, chances: readonly Chance[]): Timetable | undefined {
    const timetable = new Timetable(frame);
    for (const chance of chances) if (!timetable.visit(chance)) return undefined;
    timetable.finish();
    return chances.length === 0 || timetable.load <= frame.allowance ? timetable : undefined;
  }

  private visit(chance: Chance): boolean {
    for (;;) {
      const travel = this.here.minutesTo(chance.spot);
      const start = earliestStart(chance, this.now + travel + this.frame.breather);
      if (start === undefined) return false;
      const end = start + chance.minutes;
      const meal = this.frame.meals[this.nextMeal];
      const appointment = this.frame.appointments[this.nextAppointment];
      const eatsThere =
        meal && chance.minutes >= EAT_THERE_MINUTES && start < meal.earliest && end > meal.latest;

      if (meal && !eatsThere && (start > meal.usual + HOUR / 2 || end > meal.latest)) {
        this.eat(meal, start - travel);
      } else if (appointment && end > leaveBy(appointment, chance.spot)) {
        this.attend(appointment);
      } else {
        this.visits.push({ chance, start, travel, idle: start - travel - this.now });
        this.moveTo(chance.spot);
        this.load += chance.minutes;
        this.now = end;
        if (eatsThere) this.serve(meal, meal.usual, true);
        return true;
      }
    }
  }

  /** Eats at the usual time, or sooner if the party could otherwise set off by `wantsToLeave`. */
  private eat(meal: Meal, wantsToLeave: number): void {
    const appointment = this.frame.appointments[this.nextAppointment];
    const mustLeave = appointment
      ? leaveBy(appointment, this.here)
      : this.frame.until - this.here.minutesTo(this.frame.base);
    const convenient = Math.floor((Math.min(wantsToLeave, mustLeave) - meal.minutes) / 15) * 15;
    const start = nextQuarter(Math.max(this.now, meal.earliest, Math.min(meal.usual, convenient)));

    if (start <= meal.latest && start + meal.minutes <= mustLeave) {
      this.serve(meal, start, false);
      this.now = start + meal.minutes;
    } else if (appointment && start <= meal.latest) {
      this.attend(appointment);
    } else {
      this.nextMeal++;
      this.missedMeals++;
    }
  }

  private serve(meal: Meal, start: number, duringVisit: boolean): void {
    this.meals.push({ meal, start, spot: this.here, duringVisit });
    this.nextMeal++;
  }

  private attend({ item, from, until, entrance, exit }: Appointment): void {
    // Before the day begins, or at the far end of a journey, the party is wherever its items say.
    if (entrance && this.here !== this.frame.base) this.moveTo(entrance);
    if (item.kind === 'visit') this.load += until - from;
    this.here = exit ?? this.here;
    this.now = Math.max(this.now, until);
    this.nextAppointment++;
  }

  private finish(): void {
    const { meals, appointments, base } = this.frame;
    for (let meal; (meal = meals[this.nextMeal]);) this.eat(meal, Infinity);
    for (let next; (next = appointments[this.nextAppointment]);) this.attend(next);
    if (this.here === this.visits.at(-1)?.chance.spot) this.moveTo(base);
  }

  private moveTo(spot: Spot): void {
    const minutes = this.here.minutesTo(spot);
    this.travel += minutes;
    this.load += minutes;
    this.here = spot;
  }
}

function earliestStart({ spans, minutes }: Chance, ready: number): number | undefined {
  for (const span of spans) {
    const start = Math.max(nextQuarter(ready), span[0]);
    if (start + minutes <= span[1]) return start;
  }
  return undefined;
}

function leaveBy({ from, entrance }: Appointment, spot: Spot): number {
  return from - (entrance ? spot.minutesTo(entrance) : 0);
}
