import { currencySchema } from './money.js';

/** An amount of money as prose has it: "€1,200", "45 euros", "USD 80–95". */
export interface StatedAmount {
  readonly start: number;
  readonly end: number;
  /** The currencies that it may be in. Empty when any could be meant. */
  readonly currencies: readonly string[];
  /** One figure, or the two of a range, in major units. Spelt out in words, it has no reading. */
  readonly figures: readonly Readings[];
}

/** "1.250" may be read in two ways. */
type Readings = readonly number[];

const NAMES = Object.entries({
  EUR: '€|euros?',
  GBP: '£|pounds?|quid',
  'USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP BRL':
    '(?:us|ca?|au?|nz|sg?|hk|mx|r)?\\$|dollars?|bucks',
  'JPY CNY': '[¥￥円元]|yen|yuan',
  'INR PKR LKR NPR': '₹|rupees?',
  'CHF XPF XOF XAF': 'francs?',
  'SEK NOK DKK ISK CZK': 'kr|kron[ae]r?|kronor|crowns',
  'MXN ARS CLP COP PHP': 'pesos?',
  'AED MAD': 'dirhams?',
  PLN: 'zł|z[lł]otys?',
  CZK: 'kč|koruna',
  HUF: 'forints?',
  KRW: '₩',
  THB: '฿|baht',
  TRY: '₺|lira',
}).map(([codes, names]) => ({
  codes: codes.split(' '),
  names,
  is: new RegExp(`^(?:${names})$`, 'iu'),
}));

/** Words before they are codes, unless in capitals. These are words even then. */
const SHOUTED_WORDS = new Set(['ALL', 'TOP', 'CUP']);
const COMMON_CODES = /^(?:eur|usd|gbp|chf|jpy)$/;

const CODES = Intl.supportedValuesOf('currency').filter((code) => !SHOUTED_WORDS.has(code));
const UNIT = `(?:${NAMES.map(({ names }) => names).join('|')}|\\p{Sc}|${CODES.join('|')})`;
const NUMBER = String.raw`(?:\d{1,3}(?:[,.'’\u00a0\u202f ]\d{3}){1,4}(?:[.,]\d{1,2})?|\d{1,12}(?:[.,]\d{1,3})?)(?![:\d]\d|\d)(?:k(?!\p{L}))?`;
const FIGURES = `${NUMBER}(?: ?[-–—] ?${NUMBER})?`;
const NUMBER_WORD =
  '(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)';
/** Markdown's emphasis may come between a figure and its unit. */
const GAP = String.raw`[ \u00a0\u202f*_]{0,3}`;

const AMOUNT = new RegExp(
  String.raw`(?<![\p{L}\d])(?<before>${UNIT})${GAP}(?<led>${FIGURES})` +
    String.raw`|(?<![\p{L}\d]|\d[.,:])(?<followed>${FIGURES}|${NUMBER_WORD})${GAP}(?<after>${UNIT})(?![a-z\d])`,
  'giu',
);
const NUMBERS = new RegExp(NUMBER, 'giu');

export function amountsIn(text: string): StatedAmount[] {
  const amounts: StatedAmount[] = [];
  const pattern = new RegExp(AMOUNT);
  for (let match; (match = pattern.exec(text));) {
    const { before, after, led, followed } = match.groups ?? {};
    const currencies = currenciesOf(before ?? after ?? '');
    if (!currencies) {
      // "Try 40 euros" holds an amount, though not one in lira.
      pattern.lastIndex = match.index + 1;
      continue;
    }
    const figures = figuresIn(led ?? followed ?? '');
    const [start, end] = [match.index, pattern.lastIndex];
    amounts.push({ start, end, currencies, figures: figures.length > 0 ? figures : [[]] });
  }
  return amounts;
}

export function figuresIn(text: string): Readings[] {
  return (text.match(NUMBERS) ?? []).map((figure) => {
    const scale = /k$/i.test(figure) ? 1000 : 1;
    const [, whole = '', last = ''] = /^(.*?)(?:[.,](\d+))?k?$/i.exec(figure) ?? [];
    const digits = whole.replaceAll(/\D/g, '');
    const asDecimal = Number(`${digits}.${last || 0}`) * scale;
    if (last.length !== 3) return [asDecimal];
    const asThousands = Number(digits + last) * scale;
    return digits === whole ? [asThousands, asDecimal] : [asThousands];
  });
}

function currenciesOf(unit: string): readonly string[] | undefined {
  const named = NAMES.find(({ is }) => is.test(unit));
  if (named) return named.codes;
  if (/\p{Sc}/u.test(unit)) return [];
  const code = COMMON_CODES.test(unit) ? unit.toUpperCase() : unit;
  return currencySchema.safeParse(code).success ? [code] : undefined;
}
