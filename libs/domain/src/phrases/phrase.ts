import type { Money } from '../money/money.js';
import type { IsoDate } from '../time/calendar.js';

/** What a sentence is made from, so that it can be put into any language and locale. */
export interface Phrase {
  /** English, as an ICU message. It is also the key to its translations. */
  readonly source: string;
  readonly values: Readonly<Record<string, Value>>;
}

/** A sentence with nothing to fill in needs no phrase: it is the key to its own translations. */
export type Wording = string | Phrase;

/** A string is somebody's own words, or a choice for `select`, and is never translated. */
export type Value =
  | string
  | number
  | boolean
  | Money
  | Phrase
  | { readonly date: IsoDate }
  | { readonly dateWithYear: IsoDate }
  | { readonly time: string; readonly until?: string }
  | { readonly month: number }
  | { readonly minutes: number }
  | { readonly celsius: number }
  | { readonly list: readonly Value[]; readonly joiner: 'and' | 'or' }
  | { readonly sentences: readonly Wording[] };

/** Give `source` as a literal: that is how the test of the translations finds it. */
export function say(source: string, values: Phrase['values'] = {}): Phrase {
  return { source, values };
}

export function allOf(list: readonly Value[]): Value {
  return { list, joiner: 'and' };
}

export function anyOf(list: readonly Value[]): Value {
  return { list, joiner: 'or' };
}

/** Sentences, one after another. One that does not apply can be given as `false`. */
export function inTurn(...parts: readonly (Wording | false | undefined)[]): Wording {
  const sentences = parts.filter((part) => part !== false && part !== undefined);
  const [only = ''] = sentences;
  return sentences.length > 1 ? { source: '{text}', values: { text: { sentences } } } : only;
}
