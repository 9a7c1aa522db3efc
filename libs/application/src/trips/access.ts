import { Failure, type Role } from '@portolan/domain';
import type { Membership } from '@portolan/ports';

const ALLOWED = {
  read: ['owner', 'editor', 'viewer'],
  edit: ['owner', 'editor'],
  delete: ['owner'],
} satisfies Record<string, Role[]>;

export type Permission = keyof typeof ALLOWED;

/** The one access rule for trips. To a stranger, a trip does not exist. */
export function requireAccess(
  membership: Membership | undefined,
  permission: Permission,
): Membership {
  if (!membership) throw new Failure('trip.not-found', 'There is no such trip.');
  const roles: readonly Role[] = ALLOWED[permission];
  if (!roles.includes(membership.role)) {
    throw new Failure('access.denied', `Your role does not let you ${permission} this trip.`);
  }
  return membership;
}
