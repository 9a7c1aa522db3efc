import type { Invitation, RegisterRequest, SessionStatus, User } from '@portolan/contracts';
import { Failure } from '@portolan/domain';
import type { AccountStore, PasswordHasher } from '@portolan/ports';
import { type Actor, requireAdmin } from './actor.js';
import { hashOf, issueSecret } from './secrets.js';

const INVITATION_DAYS = 14;

interface Ports {
  readonly accountStore: AccountStore;
  readonly passwords: PasswordHasher;
  readonly now: () => Date;
  readonly newId: () => string;
}

export class Registration {
  constructor(
    private readonly ports: Ports,
    private readonly policy: 'invite' | 'open',
  ) {}

  async status(): Promise<SessionStatus['registration']> {
    return (await this.ports.accountStore.isEmpty()) ? 'first-account' : this.policy;
  }

  async register({ email, name, password, invitation }: RegisterRequest): Promise<User> {
    const { accountStore, passwords, now, newId } = this.ports;
    const outcome = await accountStore.add(
      { id: newId(), email, name, passwordHash: await passwords.hash(password) },
      {
        needsInvitation: this.policy === 'invite',
        invitationHash: invitation && hashOf(invitation),
        now: now(),
      },
    );
    if (outcome === 'not-invited') {
      const cause = invitation
        ? 'This invitation has expired or has been used.'
        : 'An account here needs an invitation.';
      throw new Failure('auth.invitation-required', `${cause} Ask the admin for one.`);
    }
    if (outcome === 'email-taken') {
      const message = 'There is already an account with this email. Sign in instead.';
      throw Failure.inFields('auth.email-taken', [{ path: 'email', message }]);
    }
    return outcome;
  }

  async invite(actor: Actor): Promise<Omit<Invitation, 'url'>> {
    requireAdmin(actor, 'invite people');
    const { secret, pass } = issueSecret(this.ports.now(), INVITATION_DAYS);
    await this.ports.accountStore.addInvitation(pass);
    return { code: secret, expiresAt: pass.expiresAt.toISOString() };
  }
}
