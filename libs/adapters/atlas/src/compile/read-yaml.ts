import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';

export function packageFile(path: string): URL {
  return new URL(`../../${path}`, import.meta.url);
}

/** Reads one of this package's files, and names it when it is wrong. */
export function readYaml<T>(
  path: string,
  schema: z.ZodType<T>,
  types: 'core' | 'failsafe' = 'core',
): T {
  try {
    return schema.parse(parse(readFileSync(packageFile(path), 'utf8'), { schema: types }));
  } catch (error) {
    const problem = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new Error(`${path}:\n${problem}`, { cause: error });
  }
}

/** "DE FR IT": codes without quotes or commas, and without YAML reading NO as false. */
export const codeListSchema = z
  .string()
  .regex(/^[A-Z]{2,3}(\s+[A-Z]{2,3})*\s*$/)
  .transform((codes) => codes.trim().split(/\s+/));

/** Reads `{ 1.5: CH IS, 1.2: DK }` as a number for each code. */
export const gradesSchema = z.record(z.string(), codeListSchema).transform((grades) => {
  const pairs = Object.entries(grades).flatMap(([grade, codes]) =>
    codes.map((code) => [code, Number(grade)] as const),
  );
  return new Map(pairs);
});
