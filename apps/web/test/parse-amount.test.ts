import { expect, it } from '@jest/globals';
import { parseAmount } from '../src/money/parse-amount.js';

it.each([
  ['18,50', 'EUR', 'de', 1850],
  ['1.249,90', 'EUR', 'de', 124_990],
  ['1.249,90', 'EUR', 'en', 124_990],
  ['€ 1,500', 'EUR', 'en', 150_000],
  ['1.500', 'EUR', 'de', 150_000],
  ['1’200.50 CHF', 'CHF', 'de-CH', 120_050],
  ['1,00,000', 'INR', 'en-IN', 10_000_000],
  ['25.750', 'JOD', 'en', 25_750],
  ['10000', 'JPY', 'ja', 10_000],
  ['10.5', 'JPY', 'ja', undefined],
  ['1,2,3', 'EUR', 'en', undefined],
  ['-5', 'EUR', 'en', undefined],
])('reads %s in %s, typed in %s, as %s', (text, currency, locale, minorUnits) => {
  expect(parseAmount(text, currency, locale)?.minorUnits).toBe(minorUnits);
});
