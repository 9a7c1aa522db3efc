import { isFiller } from './english.js';
import type { Passage } from './passage.js';

const MAX_PARTS = 8;
const MAX_PART_LENGTH = 80;
const CLAUSE_END = /^[.,;:!?()]$/;

/** The stretches that no reader claimed, without the filler around them. */
export function leftovers(passage: Passage): string[] {
  const parts = new Set<string>();
  let open: { from: number; to: number } | undefined;
  const close = () => {
    if (open) parts.add(shorten(passage.quote(open)));
    open = undefined;
  };
  passage.tokens.forEach(({ kind, word }, at) => {
    if (passage.isClaimed(at) || CLAUSE_END.test(word)) return close();
    const isEmpty = passage.isFree(at) && (kind === 'mark' || isFiller(word));
    if (!isEmpty) open = { from: open?.from ?? at, to: at + 1 };
  });
  close();
  return [...parts].slice(0, MAX_PARTS);
}

/** Short enough to quote back, and never cut inside a character. */
export function shorten(text: string): string {
  const characters = [...text.replace(/[\s\p{Cc}]+/gu, ' ').toWellFormed()];
  const kept = characters.slice(0, MAX_PART_LENGTH).join('');
  return characters.length > MAX_PART_LENGTH ? `${kept}…` : kept;
}
