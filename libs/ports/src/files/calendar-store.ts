import type { MemberKey } from '../trips/trip-store.js';

/** Each member's own secret for subscribing to a trip. It goes with their membership. */
export interface CalendarStore {
  token(member: MemberKey): Promise<string | null>;

  setToken(member: MemberKey, token: string | null): Promise<void>;

  holder(token: string): Promise<MemberKey | undefined>;
}
