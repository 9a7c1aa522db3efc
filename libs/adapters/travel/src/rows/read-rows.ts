import { createHash } from 'node:crypto';
import { MAX_LABEL_LENGTH, clip } from '@portolan/domain';
import { z } from 'zod';
import { SourceError } from '../reliability/source-error.js';

/**
 * Reads each entry by itself, so that a malformed one costs only itself. `read` returns nothing for
 * an entry that is sound but of no use. If every entry is malformed, the reply is a failure.
 */
export function readRows<Entry, Row>(
  entries: readonly unknown[],
  schema: z.ZodType<Entry>,
  read: (entry: Entry) => Row | Row[] | undefined,
): Row[] {
  let fault: unknown;
  let sound = 0;
  const rows = entries.flatMap((entry) => {
    try {
      const row = read(schema.parse(entry));
      sound++;
      return row ?? [];
    } catch (error) {
      fault ??= error;
      return [];
    }
  });
  if (entries.length > 0 && sound === 0) throw SourceError.from(fault);
  return rows;
}

export const entriesSchema = z.array(z.unknown());

/** A detail that is dropped when it is blank, null or odd. */
export const optional = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined);

export const nameSchema = z
  .string()
  .transform((text) => clip(text, MAX_LABEL_LENGTH))
  .pipe(z.string().min(1));

export const optionalName = optional(nameSchema);

/** The same for the same facts, whatever ids the source hands out. */
export function idFor(source: string, ...facts: unknown[]): string {
  return `${source}:${createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16)}`;
}
