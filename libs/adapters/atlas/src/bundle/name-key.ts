/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ħ: 'h',
  ə: 'a',
  ς: 'σ',
  '&': ' and ',
};
const SPECIAL_LETTERS = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');
const SHORT_FORMS: Readonly<Record<string, string>> = {
  saint: 'st',
  sankt: 'st',
  sainte: 'ste',
  mount: 'mt',
  fort: 'ft',
  koh: 'ko',
};

/** A name without its case, accents and punctuation: "Saint-Étienne" is "st etienne". */
export function nameKey(name: string): string {
  if (/^[A-Za-z]+$/.test(name)) return name.toLowerCase();
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'`‘’ʻʼʾʿ]/g, '')
    .replace(/(?<=\b[a-z])\.(?=[a-z]\b)/g, '')
    .replace(SPECIAL_LETTERS, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()
    .replace(/\b(saint|sankt|sainte|mount|fort|koh)(?= )/g, (word) => SHORT_FORMS[word] ?? word);
}

/** The key under which a place's id is indexed. No name's key begins like it. */
export function idKey(id: string): string {
  return `#${id}`;
}

/** The key under which the later words of a name are indexed, for searching only. */
export function tailKey(key: string): string {
  return `~${key}`;
}
