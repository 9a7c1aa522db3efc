import type { NewTrip, PageQuery, TripPage, TripView } from '@portolan/contracts';
import { type Operation, applyOperations } from '@portolan/domain';
import type { TripStore } from '@portolan/ports';
import type { Actor } from '../accounts/actor.js';
import { type Permission, requireAccess } from './access.js';
import { blankTrip } from './blank-trip.js';
import { type EditPorts, editContext, itemsToComplete } from './edit-context.js';
import { viewOf } from './trip-view.js';

interface Ports extends EditPorts {
  readonly tripStore: TripStore;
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
    const trip = applyOperations(blank, operations, editContext(blank, this.ports));
    await tripStore.add(trip, actor.id, itemsToComplete(blank, trip, this.ports));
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
