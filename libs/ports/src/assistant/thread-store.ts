import type { Message } from '@portolan/contracts';
import type { MemberKey } from '../trips/trip-store.js';

/** Each member's own conversation about a trip. */
export interface ThreadStore {
  history(thread: MemberKey): Promise<Message[]>;

  append(thread: MemberKey, messages: readonly Message[]): Promise<void>;
}
