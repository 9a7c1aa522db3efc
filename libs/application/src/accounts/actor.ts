import type { User } from '@portolan/contracts';

/** Whoever a use case acts for. */
export type Actor = Pick<User, 'id' | 'admin'>;
