import { type Place, type Trip, instantOf } from '@portolan/domain';
import type { Atlas, PlanStore } from '@portolan/ports';
import type { Actor } from '../accounts/actor.js';

/** Where a trip goes, town by town. */
export class TripStops {
  constructor(private readonly ports: { readonly atlas: Atlas; readonly planStore: PlanStore }) {}

  /** From the itinerary or, until there is one, from the first trip that this person was offered. */
  async of(actor: Pick<Actor, 'id'>, trip: Trip): Promise<Place[]> {
    const own = townsOf(trip, this.ports.atlas);
    if (own.length > 0) return own;
    const plan = await this.ports.planStore.findLatest(actor.id, { tripId: trip.id });
    return distinct(plan?.scenarios[0]?.stops.map(({ place }) => place) ?? []);
  }
}

/** A hotel or an address counts as its town. Journeys count only where there is nothing else. */
export function townsOf({ items }: Pick<Trip, 'items'>, atlas: Atlas): Place[] {
  const inOrder = items
    .map((item) => ({ item, at: item.start ? instantOf(item.start) : Number.MAX_VALUE }))
    .sort((a, b) => a.at - b.at)
    .map(({ item }) => item);
  const visited = inOrder.flatMap((item) => ('place' in item ? item.place : []));
  const reached = inOrder.flatMap((item) => (item.kind === 'transport' ? item.to : []));
  return distinct((visited.length > 0 ? visited : reached).map((place) => townOf(place, atlas)));
}

export function townOf(place: Place, atlas: Atlas): Place {
  if (place.kind === 'city') return place;
  const { city, lat, lon, countryCode, zone } = place;
  return atlas.townAt(place) ?? (city ? { name: city, lat, lon, countryCode, zone } : place);
}

function distinct(towns: readonly Place[]): Place[] {
  return [...new Map(towns.map((town) => [`${town.name} ${town.countryCode}`, town])).values()];
}
