import { expect, it } from '@jest/globals';
import { formatTime, hoursInWords } from '../../src/index.js';

const WORDS = {
  keyword: (name) => `<${name}>`,
  nth: (weekday, nth) => `<${weekday} ${nth}>`,
  openEnded: (time) => `<from ${time}>`,
};
const plain = (text) => text.replaceAll(/\s/g, ' ');

it.each([
  ['en-US', '9:30 PM'],
  ['en-AU', '9:30 pm'],
  ['en-GB', '21:30'],
  ['en-BR', '21:30'],
  ['de-DE', '21:30'],
  ['fr-CA', '21 h 30'],
])('tells the time in %s as %s', (locale, time) => {
  expect(plain(formatTime('21:30', locale))).toBe(time);
});

it.each([
  ['Tu-Su 10:00-18:00; PH off', 'en-US', 'Tue–Sun 10:00 AM–6:00 PM; <publicHolidays> <closed>'],
  ['Tu,Th 09:00-12:00,14:00-26:00', 'de-DE', 'Di, Do 09:00–12:00, 14:00–02:00'],
  ['Apr-Oct: 09:00-sunset', 'fr-FR', 'avr.–oct.: 09:00–<sunset>'],
  ['Dec 10:00-16:00; Dec 25 off', 'en-GB', 'Dec 10:00–16:00; 25 Dec <closed>'],
  ['Dec 24-26 closed', 'en-US', 'Dec 24 – 26 <closed>'],
  ['Mar 01-Oct 31: 00:00-24:00', 'en-GB', '1 Mar–31 Oct: <allDay>'],
  ['Su[-1] 18:00+ "Mo by booking"', 'en-GB', '<Sun -1> <from 18:00> (Mo by booking)'],
])('rewords %s for %s', (hours, locale, words) => {
  expect(plain(hoursInWords(hours, locale, WORDS))).toBe(words);
});

it.each(['Mornings, 09:00-12:00', 'week 1-10 Mo 09:00-12:00', 'Mo 09:00-(sunset-01:00)', 'Mo 9-5'])(
  'leaves %s as it was typed',
  (hours) => expect(hoursInWords(hours, 'en-US', WORDS)).toBe(hours),
);
