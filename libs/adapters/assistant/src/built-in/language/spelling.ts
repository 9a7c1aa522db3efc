import { isOneSlipApart } from '@portolan/domain';
import { isEverydayWord } from './english.js';
import { wordSet } from './phrases.js';
import type { Token } from './tokens.js';

/** The words that a request turns on, and so the ones worth mending. */
const KEY_WORDS = wordSet(`
  january february march april june july august september october november december
  monday tuesday wednesday thursday friday saturday sunday tomorrow christmas
  days nights week weeks weekend month fortnight from with next under between
  adults people person children kids family budget euros dollars pounds
  flights flight train direct return relaxed luxury cheap cheaper calmer
  museums history beaches hiking nature architecture nightlife shopping
  trip visit holiday vacation travel leaving starting
`);

/** Reads "Febuary" as "february". A word that is a name, as "Marche" is, stays as it is. */
export function mendSpelling(tokens: readonly Token[], isName: (word: string) => boolean): Token[] {
  return tokens.map((token, at) => {
    const { kind, word } = token;
    // The commonest slip of all makes a real word.
    if (word === 'form' && isName(tokens[at + 1]?.word ?? '')) return { ...token, word: 'from' };
    if (kind !== 'word' || word.length < 4 || KEY_WORDS.has(word) || isEverydayWord(word)) {
      return token;
    }
    const meant = KEY_WORDS.values().find((key) => key[0] === word[0] && isOneSlipApart(word, key));
    return meant && !isName(word) ? { ...token, word: meant } : token;
  });
}
