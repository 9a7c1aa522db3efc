import { type Destination, type Sight, fromMajorUnits } from '@portolan/domain';
import { type Draft, type Town, placeOf, slugOf } from './draft.js';
import type { AreaFile, GuideFiles, SightFile } from './guide-files.js';
import { PROMINENCE, type TownRegister } from './town-register.js';

export interface GuideArea extends Omit<AreaFile, 'stops'> {
  readonly slug: string;
  readonly stops: readonly Town[];
}

export interface CompiledGuide {
  readonly destinations: readonly Destination[];
  readonly sights: readonly Draft[];
  readonly areas: readonly GuideArea[];
}

/** Ties the guide to the atlas's towns, adding those that it lacks. */
export function compileGuide(files: GuideFiles, register: TownRegister): CompiledGuide {
  const towns = new Map<string, Town>();
  for (const [slug, file] of files.destinations) {
    const town = register.adopt(file, PROMINENCE[file.size]);
    town.aliases.push(...file.aliases);
    towns.set(slug, town);
  }
  const townOf = (slug: string) => {
    const town = towns.get(slug);
    if (!town) throw new Error(`The guide refers to a missing file: destinations/${slug}.yaml`);
    return town;
  };

  const destinations = new Map<Town, Destination>();
  const areas: GuideArea[] = [];
  // Smaller areas come last, so that their seasons win: Patagonia's, not Argentina's.
  const breadth = (area: AreaFile) => (area.kind === 'country' ? 1.5 : area.countryCodes.length);
  for (const [slug, area] of [...files.areas].sort(([, a], [, b]) => breadth(b) - breadth(a))) {
    const stops = area.stops.map((stop) => {
      if (typeof stop === 'string') return townOf(stop);
      const town = register.adopt(stop, PROMINENCE.listed);
      const advice = { idealNights: stop.idealNights, goodMonths: area.goodMonths };
      destinations.set(town, { place: placeOf(town), ...advice, sights: [], dayTrips: [] });
      return town;
    });
    areas.push({ ...area, slug, stops });
  }

  const sights: Draft[] = [];
  for (const [slug, file] of files.destinations) {
    const town = townOf(slug);
    destinations.set(town, {
      place: placeOf(town),
      summary: file.summary,
      idealNights: file.idealNights,
      goodMonths: file.goodMonths,
      dayTrips: file.dayTrips.map((other) => placeOf(townOf(other))),
      sights: file.sights.map((sight) => {
        const draft = draftSight(sight, slug, town);
        sights.push(draft);
        return toSight(sight, draft, file.currency);
      }),
    });
  }
  return { destinations: [...destinations.values()], sights, areas };
}

function draftSight({ name, aliases, lat, lon, rank }: SightFile, slug: string, town: Town): Draft {
  const { countryCode, zone, province } = town;
  const id = `sight:${slug}.${slugOf(name)}`;
  const prominence = 0.1 * rank + town.prominence / 10;
  return {
    id,
    name,
    aliases,
    lat,
    lon,
    countryCode,
    zone,
    province,
    town,
    prominence,
    population: 0,
  };
}

function toSight(file: SightFile, draft: Draft, currency: string): Sight {
  const { kind, interests, rank, minutes, indoor, bestTime, note } = file;
  return {
    id: draft.id,
    place: placeOf(draft),
    kind,
    interests,
    rank,
    minutes,
    indoor,
    suitsChildren: file.children,
    ticket: file.ticket === undefined ? undefined : fromMajorUnits(file.ticket, currency),
    openingHours: file.hours,
    bestTime,
    note,
  };
}
