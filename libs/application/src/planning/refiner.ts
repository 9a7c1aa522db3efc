import {
  type Brief,
  Failure,
  PLANNING_LIMITS,
  type Phrase,
  type Place,
  type Refinement,
  type Scenario,
  type Stop,
  type Wording,
  addDays,
  allOf,
  comfortSchema,
  daysBetween,
  inEnglish,
  say,
} from '@portolan/domain';
import { type Alternative, type Draft, cheapestOf, measuresOf } from '@portolan/planner';
import type { Commission, Drafter } from './drafter.js';
import type { Gazetteer } from '../places/gazetteer.js';
import type { KeptStop } from './wishlist.js';

/** A change that saves less than this is passed over for a larger one. */
const WORTHWHILE_SAVING = 0.05;
/** Trips with a stop left out, tried from the shortest stay up. */
const STOPS_TO_DROP = 3;

/** Plans one scenario again with one thing changed, and as much as possible as it was. */
export class Refiner {
  private readonly brief: Brief;
  private readonly stops: readonly Stop[];

  constructor(
    private readonly scenario: Scenario,
    private readonly drafter: Drafter,
    private readonly places: Gazetteer,
  ) {
    this.brief = { ...scenario.brief, comfort: scenario.comfort };
    const stayedIn = scenario.stops.filter(({ nights }) => nights > 0);
    this.stops = stayedIn.length > 0 ? stayedIn : scenario.stops;
  }

  apply(refinement: Refinement): Promise<Alternative> {
    switch (refinement.type) {
      case 'cheaper':
        return this.cheaper();
      case 'calmer':
        return this.calmer();
      case 'change-nights':
        return this.changeNights(this.stopAt(refinement.place), refinement.by);
      case 'add-stop':
        return this.replaceStop(undefined, refinement.place);
      case 'remove-stop':
        return this.replaceStop(this.stopAt(refinement.place), undefined);
      case 'swap-stop':
        return this.replaceStop(this.stopAt(refinement.remove), refinement.add);
    }
  }

  /** Cheaper ways and sights first, then plainer rooms, then fewer moves. */
  private async cheaper(): Promise<Alternative> {
    const before = this.scenario.cost.total.minorUnits;
    const plainer = comfortSchema.options[comfortSchema.options.indexOf(this.scenario.comfort) - 1];
    const brief = { ...this.brief, comfort: plainer ?? this.scenario.comfort };
    const [first, ...others] = [
      this.commission(this.brief, this.stops, ['thrifty']),
      this.commission(brief, this.stops, ['thrifty', 'shoestring']),
      ...this.shorterRoutes().map((stops) => this.commission(brief, stops, ['shoestring'])),
    ];
    const drafts = await this.drafter.draft(first);
    const isEnough = ({ cost }: Draft) => cost.total.minorUnits <= before * (1 - WORTHWHILE_SAVING);
    for (const commission of others) {
      if (!drafts.some(isEnough)) drafts.push(...(await this.drafter.attempt(commission)));
    }
    const best = drafts.find(isEnough) ?? cheapestOf(drafts);
    if (best && best.cost.total.minorUnits < before)
      return { ...best, label: inEnglish(say('Cheaper')) };
    throw impossible(
      'This trip is already as cheap as it can be made. Try fewer days or another month.',
    );
  }

  private async calmer(): Promise<Alternative> {
    const brief: Brief = {
      ...this.brief,
      pace: this.brief.pace === 'packed' ? 'normal' : 'relaxed',
    };
    const before = measuresOf(this.scenario).strain;
    const strainOf = (draft: Draft) => measuresOf(draft).strain;
    const drafts = await this.drafter.draft(this.commission(brief, this.stops, ['calm']));
    const sameStops = drafts.find((draft) => strainOf(draft) < before);
    for (const stops of this.shorterRoutes()) {
      drafts.push(...(await this.drafter.attempt(this.commission(brief, stops, ['calm']))));
    }
    const [calmest] = drafts.sort((a, b) => strainOf(a) - strainOf(b));
    // A stop is given up only when that lowers the stress score, or nothing else helps.
    const best =
      sameStops && sameStops.stress.score === calmest?.stress.score ? sameStops : calmest;
    if (best && strainOf(best) < before) return { ...best, label: inEnglish(say('Calmer')) };
    throw impossible('This trip is already as calm as it can be made.');
  }

  /** The other stops give or take the nights. If they cannot, the trip's last day moves. */
  private async changeNights({ place, nights }: Stop, by: number): Promise<Alternative> {
    const wanted = nights + by;
    if (wanted < 1) {
      throw impossible(
        say(
          'The trip has only {nights, plural, one {# night} other {# nights}} in {place}. Remove the stop instead.',
          { nights, place: place.name },
        ),
      );
    }
    const isHere = (other: Place) => this.isTown(other, place);
    const wishes = this.brief.stopWishes.map((wish) =>
      isHere(wish.place) ? { ...wish, nights: null } : wish,
    );
    const total = this.stops
      .filter((stop) => isHere(stop.place))
      .reduce((sum, stop) => sum + stop.nights, by);
    const stopWishes = [
      ...wishes.filter((wish) => wish.nights ?? wish.from ?? wish.to),
      { place, nights: total, from: null, to: null },
    ];
    const brief = { ...this.brief, stopWishes };
    const label = labelOf(
      say('{nights, plural, one {# night} other {# nights}} in {place}', {
        nights: wanted,
        place: place.name,
      }),
    );

    const [sameDates] = await this.drafter.attempt(this.commission(brief, this.stops));
    if (sameDates) return { ...sameDates, ...label };
    const { start, end } = this.scenario;
    const days = daysBetween(start, end) + 1 + by;
    if (days > PLANNING_LIMITS.days)
      throw impossible(say('A trip can last up to {most} days.', { most: PLANNING_LIMITS.days }));
    const moved = { ...brief, start, end: addDays(end, by), days };
    const draft = await this.draftOne(this.commission(moved, this.stops));
    const note = say(
      'No other stop could {longer, select, true {spare} other {take}} the nights, so the trip now lasts {days, plural, one {# day} other {# days}}.',
      { longer: by > 0, days },
    );
    const reasoningPhrases = [note, ...(draft.reasoningPhrases ?? [])];
    return { ...draft, ...label, reasoning: reasoningPhrases.map(inEnglish), reasoningPhrases };
  }

  private async replaceStop(
    removed: Stop | undefined,
    added: Place | undefined,
  ): Promise<Alternative> {
    const stays = (place: Place) => !removed || !this.isTown(place, removed.place);
    const town = added && this.places.townOf(added);
    if (town && this.stops.some(({ place }) => this.isTown(place, town.place))) {
      throw impossible(say('The trip already stops in {place}.', { place: town.place.name }));
    }
    const stops: KeptStop[] = this.stops.filter(({ place }) => stays(place));
    if (town) stops.push({ place: town.place, nights: removed?.nights ?? town.idealNights });
    if (stops.length === 0)
      throw impossible(
        say('{place} is the only stop. Swap it for another instead.', {
          place: removed?.place.name ?? '',
        }),
      );
    if (stops.length > PLANNING_LIMITS.stops)
      throw impossible(say('A trip can have up to {most} stops.', { most: PLANNING_LIMITS.stops }));

    const { destinations, stopWishes, mustSee, avoidPlaces } = this.brief;
    const kept = destinations.filter((place) => this.places.isArea(place) || stays(place));
    const brief: Brief = {
      ...this.brief,
      destinations: town ? [...kept, town.place] : kept,
      stopWishes: stopWishes.filter(({ place }) => stays(place)),
      mustSee: mustSee.filter(stays),
      avoidPlaces: [
        ...avoidPlaces.filter((place) => !town || !this.places.contains(place, town.place)),
        ...(removed ? [removed.place] : []),
      ],
    };
    const draft = await this.draftOne(this.commission(brief, stops));
    return { ...draft, ...labelOf(swapOf(town?.place.name, removed?.place.name)) };
  }

  /** The route less one of the stops that were the planner's choice and not the traveller's. */
  private shorterRoutes(): KeptStop[][] {
    const { destinations, stopCount } = this.brief;
    if (stopCount !== null) return [];
    const answers = (stops: readonly Stop[], asked: Place) =>
      stops.some(
        ({ place }) =>
          this.places.contains(asked, this.places.identify(place)) ||
          (!this.places.isArea(asked) && this.isTown(asked, place)),
      );
    return this.stops
      .toSorted((a, b) => a.nights - b.nights)
      .map((dropped) => this.stops.filter((stop) => stop !== dropped))
      .filter(
        (rest) =>
          rest.length > 0 &&
          destinations.every((asked) => answers(rest, asked) || !answers(this.stops, asked)),
      )
      .slice(0, STOPS_TO_DROP);
  }

  private commission(
    brief: Brief,
    stops: readonly KeptStop[],
    styles = [this.scenario.style ?? 'balanced'],
  ): Commission {
    const stopCount = brief.stopCount && new Set(stops.map(({ place }) => place.name)).size;
    return { brief: { ...brief, stopCount }, styles, kept: { start: this.scenario.start, stops } };
  }

  private async draftOne(commission: Commission): Promise<Draft> {
    const [draft] = await this.drafter.draft(commission);
    if (!draft) throw new Error('The planner neither drafted a trip nor said why not');
    return draft;
  }

  private stopAt(place: Place): Stop {
    const stop = this.stops.find((other) => this.isTown(place, other.place));
    if (stop) return stop;
    const names = allOf(this.stops.map((other) => other.place.name));
    throw impossible(
      say('This trip does not stop in {place}. It stops in {names}.', { place: place.name, names }),
    );
  }

  private isTown(place: Place, town: Place): boolean {
    return this.places.townOf(place) === this.places.townOf(town);
  }
}

function impossible(message: Wording): Failure {
  return new Failure('plan.impossible', message);
}

function labelOf(labelPhrase: Phrase) {
  return { label: inEnglish(labelPhrase), labelPhrase };
}

function swapOf(added = '', removed = ''): Phrase {
  if (added && removed) return say('With {added} and without {removed}', { added, removed });
  return added ? say('With {added}', { added }) : say('Without {removed}', { removed });
}
