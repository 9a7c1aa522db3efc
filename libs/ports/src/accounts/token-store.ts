import type { AccessToken, User } from '@portolan/contracts';

export interface TokenStore {
  add(userId: string, hash: string, token: AccessToken): Promise<void>;

  /** Those that have expired too, newest first. */
  list(userId: string): Promise<AccessToken[]>;

  findUser(hash: string, now: Date): Promise<(User & { token: AccessToken['access'] }) | undefined>;

  /** Resolves to whether there was one. */
  remove(userId: string, id: string): Promise<boolean>;
}
