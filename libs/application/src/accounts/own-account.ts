import type { PasswordChange, PasswordReset, User } from '@portolan/contracts';
import { Failure } from '@portolan/domain';
import type { AccountChange, AccountStore, PasswordHasher } from '@portolan/ports';
import type { Actor } from './actor.js';
import { hashOf } from './secrets.js';
import type { Sessions } from './sessions.js';

interface Ports {
  readonly accountStore: AccountStore;
  readonly passwords: PasswordHasher;
  readonly sessions: Sessions;
  readonly now: () => Date;
}

/** What a person does to their own account. An open browser is not proof enough for any of it. */
export class OwnAccount {
  constructor(private readonly ports: Ports) {}

  /** Signs every other device out. */
  async changePassword(
    actor: Actor,
    token: string,
    { password, newPassword }: PasswordChange,
  ): Promise<void> {
    const { accountStore, passwords } = this.ports;
    await this.confirm(actor, password);
    await accountStore.setPassword(actor.id, await passwords.hash(newPassword), hashOf(token));
  }

  async resetPassword({ code, newPassword }: PasswordReset): Promise<User> {
    const { accountStore, passwords, now } = this.ports;
    const id = await accountStore.takeReset(hashOf(code), now());
    const account = id && (await accountStore.find({ id }));
    if (!account)
      throw Failure.invalid(
        'code',
        'This link has expired or has been used. Ask the admin for another.',
      );
    await accountStore.setPassword(account.id, await passwords.hash(newPassword));
    const { passwordHash, ...user } = account;
    return user;
  }

  async remove(actor: Actor, password: string): Promise<void> {
    await this.confirm(actor, password);
    requireDone(await this.ports.accountStore.remove(actor.id));
  }

  private async confirm({ id }: Actor, password: string): Promise<void> {
    const { email = '' } = (await this.ports.accountStore.find({ id })) ?? {};
    if (!(await this.ports.sessions.verify({ email, password }))) {
      throw Failure.invalid('password', 'This is not your current password.');
    }
  }
}

export function requireDone(outcome: AccountChange): void {
  if (outcome === 'not-found') throw new Failure('person.not-found', 'There is no such person.');
  if (outcome === 'last-admin') {
    throw Failure.invalid('admin', 'The server needs an admin. Make somebody else one first.');
  }
}
