import type { Entry } from '../schedule/entry.js';

export function titleOf({ item }: Entry): string {
  return `“${item.title}”`;
}

/** "Ann, Bob and Cy". */
export function listOf(words: readonly string[]): string {
  const last = words.at(-1) ?? '';
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} and ${last}` : last;
}

/** "1 night", "2 nights". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
