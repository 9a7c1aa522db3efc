import type { Sky } from '@portolan/domain';
import type { Source } from '../source.js';
import { OPEN_METEO, TEMPERATURE_AND_RAIN, daysIn, whereIs } from './daily.js';

/** WMO weather codes. */
const SKIES: readonly (readonly [Sky, readonly number[]])[] = [
  ['clear', [0, 1]],
  ['partly-cloudy', [2]],
  ['cloudy', [3]],
  ['fog', [45, 48]],
  ['rain', [51, 53, 55, 56, 57, 61, 63, 65, 66, 67, 80, 81, 82]],
  ['snow', [71, 73, 75, 77, 85, 86]],
  ['storm', [95, 96, 99]],
];

export const openMeteo: Source = {
  ...OPEN_METEO,
  settings: ['OPEN_METEO_URL'],
  defaultUrl: 'https://api.open-meteo.com',
  policy: {
    deadlineSeconds: 15,
    concurrency: 1,
    caps: [
      { requests: 120, perSeconds: 60 },
      { requests: 1000, perSeconds: 3600 },
      { requests: 2000, perSeconds: 24 * 3600 },
    ],
    retries: 2,
    coolOffSeconds: 60,
    cacheMinutes: 60,
    maxMegabytes: 1,
  },
  searches: {
    async forecast(place, { get }) {
      // Counted in days, because one date past the horizon would fail the whole request.
      const reply = await get('/v1/forecast', {
        ...whereIs(place),
        forecast_days: 16,
        daily: `${TEMPERATURE_AND_RAIN},precipitation_probability_max,weather_code`,
      });
      return daysIn(reply).map(({ code = -1, ...day }) => ({
        ...day,
        sky: SKIES.find(([, codes]) => codes.includes(code))?.[0],
      }));
    },
  },
};
