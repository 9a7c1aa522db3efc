import type { User } from '@portolan/contracts';

export interface Account extends User {
  readonly passwordHash: string;
}

/** A secret that is kept only as its hash, so a copy of the database opens nothing. */
export interface Pass {
  readonly hash: string;
  readonly expiresAt: Date;
}

export interface Admission {
  readonly needsInvitation: boolean;
  readonly invitationHash?: string;
  readonly now: Date;
}

export interface AccountStore {
  isEmpty(): Promise<boolean>;

  findByEmail(email: string): Promise<Account | undefined>;

  /**
   * The first account becomes the admin and needs no invitation, even when several race.
   * An invitation is used up only if the account is made.
   */
  add(
    account: Omit<Account, 'admin'>,
    admission: Admission,
  ): Promise<User | 'not-invited' | 'email-taken'>;

  addInvitation(invitation: Pass): Promise<void>;
}

export interface SessionStore {
  /** Also clears away the person's expired sessions. */
  add(userId: string, session: Pass, now: Date): Promise<void>;

  findUser(hash: string, now: Date): Promise<User | undefined>;

  remove(hash: string): Promise<void>;
}
