import type { IsoDate } from '@portolan/domain';

/** What "today" means when a request does not say. */
export function utcToday(): IsoDate {
  return new Date().toISOString().slice(0, 10);
}
