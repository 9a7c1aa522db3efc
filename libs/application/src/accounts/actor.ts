import type { User } from '@portolan/contracts';
import { Failure } from '@portolan/domain';

/** Whoever a use case acts for. */
export type Actor = Pick<User, 'id' | 'admin'>;

export function requireAdmin(actor: Actor, deed: string): void {
  if (!actor.admin) throw new Failure('access.denied', `Only the admin can ${deed}.`);
}
