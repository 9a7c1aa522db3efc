import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import {
  addDays,
  datesFrom,
  formatDate,
  formatDuration,
  instantOf,
  minutesBetween,
  momentAt,
  momentSchema,
  weekdayOf,
} from '../../src/index.js';

describe('calendar', () => {
  it('counts days over both clock changes', () => {
    expect(datesFrom('2027-03-26', '2027-03-30')).toHaveLength(5);
    expect(datesFrom('2027-10-30', '2027-11-02')).toEqual([
      '2027-10-30',
      '2027-10-31',
      '2027-11-01',
      '2027-11-02',
    ]);
  });

  it('knows leap days and weekdays', () => {
    expect(addDays('2028-02-28', 1)).toBe('2028-02-29');
    expect(['2027-05-03', '2027-05-09'].map(weekdayOf)).toEqual([1, 7]);
  });

  it('writes dates and lengths for people', () => {
    expect(formatDate('2027-05-03')).toBe('Mon 3 May');
    expect([45, 120, 155].map(formatDuration)).toEqual(['45 min', '2 h', '2 h 35 min']);
  });
});

describe('moments', () => {
  const zones = fc.constantFrom(
    'Europe/Madrid',
    'America/Santiago',
    'Australia/Lord_Howe',
    'Asia/Kathmandu',
    'Pacific/Apia',
    'Africa/Casablanca',
  );
  /** Instants within a day and a half of a clock change, Samoa's lost day among them. */
  const nearChanges = fc
    .tuple(
      zones,
      fc.constantFrom('1985-12-01', '2011-12-01', '2027-01-01', '2027-07-01'),
      fc.integer({ min: -2200, max: 2200 }),
    )
    .map(([zone, date, minutes]) => {
      const from = Temporal.PlainDate.from(date).toZonedDateTime(zone);
      const change = from.getTimeZoneTransition('next') ?? from;
      return {
        zone,
        instant: change.epochMilliseconds / 60_000 + minutes,
        clock: change.toPlainDateTime().add({ minutes: Math.round(minutes / 20) }),
      };
    });

  it('makes Madrid’s night bus an hour shorter in spring', () => {
    const zone = 'Europe/Madrid';
    expect(
      minutesBetween(
        { date: '2027-03-27', time: '22:00', zone },
        { date: '2027-03-28', time: '07:00', zone },
      ),
    ).toBe(8 * 60);
  });

  it('agrees with Temporal around clock changes', () => {
    fc.assert(
      fc.property(
        nearChanges,
        fc.constantFrom(undefined, 'earlier', 'later'),
        ({ zone, clock }, occurrence) => {
          const [date = '', time] = clock.toString({ smallestUnit: 'minute' }).split('T');
          const expected = clock.toZonedDateTime(zone, {
            disambiguation: occurrence ?? 'compatible',
          });

          expect(instantOf({ date, time, zone, occurrence })).toBe(
            expected.epochMilliseconds / 60_000,
          );
        },
      ),
      { numRuns: 500 },
    );
  });

  it('gets back the instant that a moment was made from', () => {
    fc.assert(
      fc.property(
        nearChanges,
        ({ zone, instant }) => instantOf(momentAt(instant, zone)) === instant,
      ),
      { numRuns: 500 },
    );
  });

  it.each([
    { date: '2027-02-29' },
    { time: '24:00' },
    { time: '9:30' },
    { zone: 'Mars/Olympus' },
    { zone: '+02:00' },
  ])('refuses %j', (fault) => {
    expect(momentSchema.safeParse({ date: '2027-05-03', ...fault }).success).toBe(false);
  });
});
