import type { LoginRequest, SignedIn, User } from '@portolan/contracts';
import { Failure, Throttled } from '@portolan/domain';
import type { AccountStore, PasswordHasher, SessionStore, Throttle } from '@portolan/ports';
import { SECONDS_PER_DAY, hashOf, issueSecret } from './secrets.js';

const SESSION_DAYS = 90;
export const SESSION_SECONDS = SESSION_DAYS * SECONDS_PER_DAY;

// Counted by email: behind the web proxy, every client has the same address.
const SIGN_IN_RULE = { name: 'sign-in', attempts: 10, perSeconds: 600 };

interface Ports {
  readonly accountStore: AccountStore;
  readonly sessionStore: SessionStore;
  readonly passwords: PasswordHasher;
  readonly throttle: Throttle;
  readonly now: () => Date;
}

export class Sessions {
  constructor(private readonly ports: Ports) {}

  async signIn({ email, password }: LoginRequest): Promise<SignedIn> {
    const { accountStore, passwords, throttle } = this.ports;
    const wait = await throttle.attempt(SIGN_IN_RULE, hashOf(email));
    if (wait > 0) {
      const minutes = Math.ceil(wait / 60);
      throw new Throttled(`Too many attempts to sign in. Try again in ${minutes} min.`, wait);
    }

    const account = await accountStore.findByEmail(email);
    // An unknown email takes as long to refuse as a wrong password.
    if (!account) await passwords.hash(password);
    if (!account || !(await passwords.verify(account.passwordHash, password))) {
      throw new Failure('auth.wrong-credentials', 'The email or the password is wrong.');
    }
    await throttle.reset(SIGN_IN_RULE, hashOf(email));
    const { passwordHash, ...user } = account;
    return this.openFor(user);
  }

  async openFor(user: User): Promise<SignedIn> {
    const now = this.ports.now();
    const { secret, pass } = issueSecret(now, SESSION_DAYS);
    await this.ports.sessionStore.add(user.id, pass, now);
    return { token: secret, user };
  }

  userOf(token: string): Promise<User | undefined> {
    return this.ports.sessionStore.findUser(hashOf(token), this.ports.now());
  }

  signOut(token: string): Promise<void> {
    return this.ports.sessionStore.remove(hashOf(token));
  }
}
