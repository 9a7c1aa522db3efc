import { IMPORT_LIMITS } from '@portolan/contracts';
import { Failure } from '@portolan/domain';

export function unreadable(message: string): Failure {
  return Failure.invalid('file', message);
}

export function tooLarge(message: string): Failure {
  return Failure.inFields('request.too-large', [{ path: 'file', message }]);
}

export function requireShallow(depth: number): void {
  if (depth > IMPORT_LIMITS.nesting)
    throw tooLarge(`This file is nested more than ${IMPORT_LIMITS.nesting} deep.`);
}

export function requireFew(count: number): void {
  if (count > IMPORT_LIMITS.entries)
    throw tooLarge(`A file can hold up to ${IMPORT_LIMITS.entries} entries. Split it.`);
}
