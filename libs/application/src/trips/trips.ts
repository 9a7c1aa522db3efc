import type { NewTrip, PageQuery, TripPage, TripView } from '@portolan/contracts';
import { type Operation, applyOperations } from '@portolan/domain';
import type { Atlas, TripStore } from '@portolan/ports';
import type { Actor } from '../accounts/actor.js';
import { type Permission, requireAccess } from './access.js';
import { blankTrip } from './blank-trip.js';
import { viewOf } from './trip-view.js';

interface Ports {
  readonly tripStore: TripStore;
  readonly atlas: Atlas;
  readonly newId: () => string;
}

export class Trips {
  constructor(private readonly ports: Ports) {}

  async create(actor: Actor, { items = [], ...details }: NewTrip): Promise<TripView> {
    const { tripStore, atlas, newId } = this.ports;
    const blank = blankTrip(newId(), details.name);
    const impliedCurrency = (details.budget ?? items.find((item) => item.price)?.price)?.currency;
    const changes = { currency: impliedCurrency ?? blank.currency, ...details };
    const operations: Operation[] = [
      { type: 'update-trip', changes },
      ...items.map((item): Operation => ({ type: 'add-item', item })),
    ];
    const locate = atlas.locate.bind(atlas);
    const trip = applyOperations(blank, operations, { locate, newId });
    await tripStore.add(trip, actor.id);
    return viewOf({ trip, role: 'owner', canUndo: false }, atlas);
  }

  async open(actor: Actor, tripId: string, toDo: Permission = 'read'): Promise<TripView> {
    const membership = await this.ports.tripStore.find({ tripId, userId: actor.id });
    return viewOf(requireAccess(membership, toDo), this.ports.atlas);
  }

  list(actor: Actor, page: PageQuery): Promise<TripPage> {
    return this.ports.tripStore.list(actor.id, page);
  }

  async remove(actor: Actor, tripId: string): Promise<void> {
    requireAccess(await this.ports.tripStore.find({ tripId, userId: actor.id }), 'delete');
    await this.ports.tripStore.remove(tripId);
  }
}
