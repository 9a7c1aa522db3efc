import type { IsoDate } from './calendar.js';

/** Public holidays by country code. A country that is absent has unknown holidays. */
export type Holidays = Readonly<Record<string, readonly IsoDate[]>>;
