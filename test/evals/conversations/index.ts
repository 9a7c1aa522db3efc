import { asking } from './asking.ts';
import { hostile } from './hostile.ts';
import { planning } from './planning.ts';
import { refining } from './refining.ts';
import { searching } from './searching.ts';

/** Model-written scripts, by name. In all of them, today is Sunday 10 January 2027. */
export const CONVERSATIONS = { ...planning, ...refining, ...searching, ...hostile, ...asking };
