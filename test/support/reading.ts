import { expect, it } from '@jest/globals';
import { read } from './world.js';

/** The brief, with each place as its name. Today is Sunday 10 January 2027. */
export const briefOf = (text) =>
  JSON.parse(JSON.stringify(read(text).brief), (_, value) =>
    value?.lat === undefined ? value : value.name,
  );

export function reads(cases) {
  it.each(cases)('%s', (text, fields) => expect(briefOf(text)).toMatchObject(fields));
}
