import type { Member } from '@portolan/contracts';
import type { Role } from '@portolan/domain';

export interface MemberStore {
  /** The owner first. Empty for a deleted trip. */
  list(tripId: string): Promise<Member[]>;

  /** Gives each person the role that `decide` names, or removes them for null. Writers take turns. */
  change(
    tripId: string,
    decide: (members: readonly Member[]) => Readonly<Record<string, Role | null>>,
  ): Promise<Member[]>;

  publicToken(tripId: string): Promise<string | null>;

  setPublicToken(tripId: string, token: string | null): Promise<void>;
}
