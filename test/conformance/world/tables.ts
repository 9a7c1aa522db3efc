import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';

export type Row = Record<string, string>;

/** A figure and the range in which it passes. One with no target is only reported. */
export interface Measure {
  readonly name: string;
  readonly value: number;
  readonly of: number;
  readonly least?: number;
  readonly most?: number;
}

export function readTable(folder: string, file: string): Row[] {
  return parse(readFileSync(join(folder, file)), { columns: true, bom: true, trim: true });
}

export function percent<T>(all: readonly T[], holds: (one: T) => boolean) {
  return { value: (100 * all.filter(holds).length) / all.length, of: all.length };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
