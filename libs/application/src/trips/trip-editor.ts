import type { TripView } from '@portolan/contracts';
import { Failure, type Operation, type Trip, applyOperations, inverseOf } from '@portolan/domain';
import type { TripChange, TripStore, UndoStep } from '@portolan/ports';
import type { Actor } from '../accounts/actor.js';
import { requireAccess } from './access.js';
import { type EditPorts, editContext, itemsToComplete } from './edit-context.js';
import { viewOf } from './trip-view.js';

export interface Edit {
  /** A function sees the trip as it is at the moment of the edit. */
  readonly operations: readonly Operation[] | ((trip: Trip) => readonly Operation[]);
  /** Refuse the edit unless the trip is still at this version. */
  readonly version?: number;
  /** False for housekeeping that the person did not ask for. */
  readonly undoable?: boolean;
  /** Only fills in details: it is no step to undo, and the version stays. */
  readonly quiet?: boolean;
}

interface Ports extends EditPorts {
  readonly tripStore: TripStore;
}

/** Every change to a trip goes through here: one edit is one transaction and one step to undo. */
export class TripEditor {
  constructor(private readonly ports: Ports) {}

  edit(actor: Pick<Actor, 'id'>, tripId: string, edit: Edit): Promise<TripView> {
    const { operations, version, undoable = true, quiet } = edit;
    return this.change(actor, tripId, (trip) => {
      if (version !== undefined && version !== trip.version) {
        const cause = `The trip has changed: it is at version ${trip.version}, not ${version}.`;
        throw new Failure('trip.stale', `${cause} Nothing was saved.`);
      }
      const batch = typeof operations === 'function' ? operations(trip) : operations;
      const edited = this.apply(trip, batch);
      const inverse = inverseOf(trip, edited);
      if (inverse.length === 0) return { edited: trip };
      if (quiet) return { edited, quiet };
      return undoable ? { edited, inverse } : { edited };
    });
  }

  undo(actor: Actor, tripId: string): Promise<TripView> {
    return this.change(actor, tripId, (trip, lastStep) => {
      if (!lastStep) throw new Failure('trip.nothing-to-undo', 'There is nothing to undo.');
      return { edited: this.apply(trip, lastStep.inverse), undoes: lastStep.version };
    });
  }

  private async change(
    actor: Pick<Actor, 'id'>,
    tripId: string,
    decide: (trip: Trip, lastStep: UndoStep | undefined) => TripChange,
  ): Promise<TripView> {
    const changed = await this.ports.tripStore.change(
      { tripId, userId: actor.id },
      (current, lastStep) => {
        const { trip } = requireAccess(current, 'edit');
        const change = decide(trip, lastStep);
        return change.quiet
          ? change
          : { ...change, toComplete: itemsToComplete(trip, change.edited, this.ports) };
      },
    );
    return viewOf(changed, this.ports.atlas);
  }

  private apply(trip: Trip, operations: readonly Operation[]): Trip {
    return applyOperations(trip, operations, editContext(trip, this.ports));
  }
}
