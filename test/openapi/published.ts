import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { apiCompare } from 'api-smart-diff';

export const PUBLISHED = join(import.meta.dirname, '../../docs/openapi.json');

export const published = () => JSON.parse(readFileSync(PUBLISHED, 'utf8'));

/** Whatever could stop a program that was written against `before`. The library alters its input. */
export function breakingChanges(before, after) {
  return apiCompare(structuredClone(before), structuredClone(after))
    .diffs.filter(({ type }) => type === 'breaking')
    .map(({ action, path }) => `${action} ${path.join(' ')}`);
}
