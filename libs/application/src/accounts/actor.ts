import type { AccessToken, User } from '@portolan/contracts';
import { Failure } from '@portolan/domain';

/** Whoever a use case acts for. */
export interface Actor extends Pick<User, 'id' | 'admin'> {
  /** Present when a program acts for them with an access token. */
  readonly token?: AccessToken['access'];
  /** Present when they want a trip changed only if it is at one of these versions. */
  readonly ifVersions?: readonly number[];
}

export function requireExpected({ ifVersions }: Pick<Actor, 'ifVersions'>, version: number): void {
  if (!ifVersions || ifVersions.includes(version)) return;
  throw new Failure(
    'request.precondition',
    `The trip has been edited since: it is at version ${version}.`,
  );
}

export function requireAdmin(actor: Actor, refusal: string): void {
  if (!actor.admin) throw new Failure('access.denied', refusal);
}
