import { expect, it } from '@jest/globals';
import { compareWithKnown, summarise } from './report.ts';

const result = (name, outcome, ...missed) => ({
  name,
  outcome,
  skills: ['tools', 'prices'],
  faults: missed.map((skill) => ({ skill })),
});

it('counts an error against the score, but against no skill', () => {
  const results = [result('a', 'pass'), result('b', 'miss', 'tools'), result('c', 'error')];
  expect(summarise('built-in', results)).toMatchObject({
    share: 1 / 3,
    errors: 1,
    skills: { tools: { passed: 1, of: 2 }, prices: { passed: 2, of: 2 } },
  });
});

it('tells a new miss from a known one, even in the same conversation', () => {
  const results = [
    result('known', 'miss', 'tools'),
    result('worse', 'miss', 'tools', 'prices'),
    result('new', 'miss', 'tools'),
    result('mended', 'pass'),
  ];
  const known = { known: ['tools'], worse: ['tools'], mended: ['tools'] };
  expect(compareWithKnown(results, known)).toEqual({
    regressed: ['worse', 'new'],
    mended: ['mended'],
  });
});
