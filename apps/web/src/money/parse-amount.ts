import { type Money, decimalsOf, minorUnitsSchema, toMajorUnits } from '@portolan/contracts';

const GROUPED = /^[1-9]\d{0,2}(?:([.,])\d{2,3})(?:\1\d{2,3})*$/;

/** Money as it stands in a form. */
export interface MoneyDraft {
  readonly amount: string;
  readonly currency: string;
}

/**
 * Reads an amount as people type or paste it: "18,50", "1.249,90", "€ 1,500". The locale decides
 * only where the text could mean two things. Undefined when it is not an amount in this currency.
 */
export function parseAmount(text: string, currency: string, locale: string): Money | undefined {
  const plain = text.replace(/[\s'’\p{Sc}]/gu, '').replace(new RegExp(currency, 'i'), '');
  if (!/^[\d.,]*\d[.,]?$/.test(plain)) return undefined;

  const mark = decimalMarkIn(plain, locale);
  const [whole = '', fraction = ''] = mark ? plain.split(mark) : [plain];
  const decimals = decimalsOf(currency);
  const isWellGrouped = /^\d*$/.test(whole) || (GROUPED.test(whole) && /\d{3}$/.test(whole));
  if (!isWellGrouped || fraction.length > decimals) return undefined;

  const minorUnits = Number(whole.replace(/\D/g, '') + fraction.padEnd(decimals, '0'));
  return minorUnitsSchema.safeParse(minorUnits).success ? { minorUnits, currency } : undefined;
}

/** An empty field is no fault: it means that there is no amount. */
export function isUnreadable({ amount, currency }: MoneyDraft, locale: string): boolean {
  return amount.trim() !== '' && !parseAmount(amount, currency, locale);
}

/** The amount as `parseAmount` reads it back. */
export function amountText(money: Money, locale: string): string {
  const amount = toMajorUnits(money);
  return amount
    .toFixed(Number.isInteger(amount) ? 0 : decimalsOf(money.currency))
    .replace('.', decimalMarkOf(locale));
}

function decimalMarkIn(plain: string, locale: string): string | undefined {
  const marks = plain.replace(/\d/g, '');
  const last = marks.at(-1);
  if (!last || marks.indexOf(last) < marks.length - 1) return undefined;
  const couldBeGrouping = /^[1-9]\d{0,2}[.,]\d{3}$/.test(plain);
  return couldBeGrouping && last !== decimalMarkOf(locale) ? undefined : last;
}

function decimalMarkOf(locale: string): string {
  return (1.5).toLocaleString(locale, { numberingSystem: 'latn' }).includes(',') ? ',' : '.';
}
