import { type DateRange, type IsoDate, type TravelEvent, overlaps } from '@portolan/domain';
import type { NamedEvent } from '@portolan/ports';
import type { EventRule, Facts } from '../bundle/bundle.js';
import { nameKey } from '../bundle/name-key.js';

/** The guide's festivals, seasons, crowds, weather and school holidays, by place and by name. */
export class Events {
  private readonly byPlace: Map<string, { rule: EventRule }[]>;
  private readonly byName: Map<string, { rule: EventRule }[]>;
  private readonly countryOf: ReadonlyMap<string, string | undefined>;

  constructor({ events, destinations }: Pick<Facts, 'events' | 'destinations'>) {
    const index = (keysOf: (rule: EventRule) => readonly string[]) =>
      Map.groupBy(
        events.flatMap((rule) => [...new Set(keysOf(rule))].map((key) => ({ key, rule }))),
        ({ key }) => key,
      );
    this.byPlace = index(({ countryCodes, townIds }) => [...countryCodes, ...townIds]);
    this.byName = index(({ keys }) => keys);
    this.countryOf = new Map(destinations.map(({ place }) => [place.id, place.countryCode]));
  }

  /** Those of a town and of its whole country. */
  at(town: { id?: string; countryCode?: string }, dates: DateRange): TravelEvent[] {
    return [town.id, town.countryCode]
      .flatMap((key = '') => this.byPlace.get(key) ?? [])
      .flatMap(({ rule }) =>
        rule.dates.filter((own) => overlaps(own, dates)).map((own) => occurrence(rule, own)),
      );
  }

  named(name: string, from: IsoDate): NamedEvent[] {
    return (this.byName.get(nameKey(name)) ?? [])
      .flatMap(({ rule }) => {
        const inTowns = rule.townIds.flatMap((id) => this.countryOf.get(id) ?? []);
        const countryCodes = [...new Set([...rule.countryCodes, ...inTowns])];
        return rule.dates
          .filter(({ end }) => end >= from)
          .map((dates) => ({ ...occurrence(rule, dates), countryCodes, sightIds: rule.sightIds }));
      })
      .sort((a, b) => a.start.localeCompare(b.start));
  }
}

function occurrence({ name, kind, roomFactor, note }: EventRule, dates: DateRange): TravelEvent {
  return { name, kind, roomFactor, note, ...dates };
}
