import type { PageQuery, TripPage } from '@portolan/contracts';
import type { Operation, Role, Trip } from '@portolan/domain';

export interface MemberKey {
  readonly tripId: string;
  readonly userId: string;
}

/** A trip as one of its members holds it. */
export interface Membership {
  readonly trip: Trip;
  readonly role: Role;
  readonly canUndo: boolean;
}

export interface UndoStep {
  /** The version that the edit made. */
  readonly version: number;
  readonly inverse: readonly Operation[];
}

export interface TripChange {
  /** A trip or an item that is the same object as before is unchanged, and is not written. */
  readonly edited: Trip;
  /** Makes the change one that its author can undo. */
  readonly inverse?: readonly Operation[];
  /** The version of the step that this change takes back. */
  readonly undoes?: number;
  /** The ids of items to queue a `CompletionJob` for. */
  readonly toComplete?: readonly string[];
  /** Only fills in details, so the version stays and nobody's next edit is refused as stale. */
  readonly quiet?: boolean;
}

export interface TripStore {
  /** Resolves to false, and changes nothing, when the id is taken. */
  add(trip: Trip, ownerId: string, toComplete?: readonly string[]): Promise<boolean>;

  exists(tripId: string): Promise<boolean>;

  /** Undefined for a stranger as for a missing trip. */
  find(key: MemberKey): Promise<Membership | undefined>;

  list(userId: string, page: PageQuery): Promise<TripPage>;

  /**
   * Stores what `decide` makes of the trip as its next version, whole or not at all.
   * Writers to one trip take turns, so each decides on what the one before left.
   */
  change(
    key: MemberKey,
    decide: (current: Membership | undefined, lastStep: UndoStep | undefined) => TripChange,
  ): Promise<Membership>;

  remove(tripId: string): Promise<void>;
}
