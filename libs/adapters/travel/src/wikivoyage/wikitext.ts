import { decodeHTML } from 'entities';

export interface Template {
  /** In lower case. */
  readonly name: string;
  /** Unnamed ones are numbered from "1". Values are still wikitext. */
  readonly fields: ReadonlyMap<string, string>;
}

const LONGEST_FIELD = 4000;

/**
 * The outermost templates, in one pass. Anyone can edit a page, and the wikitext parsers on npm
 * take seconds over a few thousand unclosed braces.
 */
export function templatesIn(source: string): Template[] {
  const wikitext = source.replaceAll(/<!--[^]*?(?:-->|$)/g, '');
  const templates: Template[] = [];
  let [braces, brackets, from] = [0, 0, 0];
  let parts: string[] = [];

  for (const { 0: mark, index } of wikitext.matchAll(/\{\{|\}\}|\[\[|\]\]|\|/g)) {
    if (mark === '{{' && braces++ === 0) [parts, brackets, from] = [[], 0, index + 2];
    if (braces === 0) continue;
    if (mark === '[[') brackets++;
    if (mark === ']]') brackets = Math.max(0, brackets - 1);
    const closes = mark === '}}' && --braces === 0;
    if (closes || (mark === '|' && braces === 1 && brackets === 0)) {
      parts.push(wikitext.slice(from, Math.min(index, from + LONGEST_FIELD)));
      from = index + 1;
    }
    if (closes) templates.push(templateOf(parts));
  }
  return templates;
}

function templateOf([name = '', ...parts]: string[]): Template {
  let position = 0;
  const fields = parts.map((part): [string, string] => {
    const equals = part.indexOf('=');
    const key = equals < 0 ? String(++position) : part.slice(0, equals).trim().toLowerCase();
    return [key, part.slice(equals + 1).trim()];
  });
  return { name: name.trim().toLowerCase(), fields: new Map(fields) };
}

/** What a reader would see, less whatever a nested template would have drawn. */
export function plainText(wikitext: string): string {
  const words = wikitext
    .replaceAll(/\{\{(km|m|ft|mi|EUR|USD|GBP|JPY)\|([\d.,-]+)[^{}]*\}\}/gi, '$2 $1')
    .replaceAll(/\{\{(?:[^{}]|\{\{[^{}]*\}\})*\}\}/g, '')
    .replaceAll(/\[\[(?:File|Image):[^[\]]*\]\]/gi, '')
    .replaceAll(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, '$1')
    .replaceAll(/\[https?:[^\s[\]]*(?: ([^[\]]*))?\]/g, '$1')
    .replaceAll(/<br[^<>]*>/gi, ' ')
    .replaceAll(/'{2,}|<[^<>]*>/g, '');
  return decodeHTML(words);
}
