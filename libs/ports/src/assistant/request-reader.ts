import type { ParsedBrief } from '@portolan/contracts';
import type { IsoDate } from '@portolan/domain';

/** Turns a traveller's words into a brief. */
export interface RequestReader {
  read(text: string, today: IsoDate): ParsedBrief;
}
