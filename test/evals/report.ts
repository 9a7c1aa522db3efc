import { SKILLS } from './scorers/scorer.ts';

const misses = (result, skill) => result.faults.some((fault) => fault.skill === skill);

/** A conversation that ended in an error counts against the score, but against no skill. */
export function summarise(model, results, judge) {
  const having = (outcome) => results.filter((result) => result.outcome === outcome);
  const finished = results.filter(({ outcome }) => outcome !== 'error');
  const skills = Object.keys(SKILLS).flatMap((skill) => {
    const tried = finished.filter((result) => result.skills.includes(skill));
    const passed = tried.filter((result) => !misses(result, skill)).length;
    return tried.length > 0 ? [[skill, { passed, of: tried.length }]] : [];
  });
  return {
    model,
    passed: having('pass').length,
    errors: having('error').length,
    of: results.length,
    share: having('pass').length / results.length,
    skills: Object.fromEntries(skills),
    ...(judge && { tone: { judge, ...meanTone(results) } }),
  };
}

function meanTone(results) {
  const scores = results.flatMap(({ tone }) => tone?.score ?? []);
  const sum = scores.reduce((total, score) => total + score, 0);
  return { mean: scores.length > 0 ? sum / scores.length : null, of: scores.length };
}

/** `known` lists, by conversation, the skills that are expected to miss. */
export function compareWithKnown(results, known) {
  const isNew = ({ name, faults }) => faults.some(({ skill }) => !known[name]?.includes(skill));
  const isMended = ({ name, outcome }) => outcome === 'pass' && name in known;
  const namesWhere = (test) => results.filter(test).map(({ name }) => name);
  return { regressed: namesWhere(isNew), mended: namesWhere(isMended) };
}

export function describeResult({ name, outcome, error, faults, tone }) {
  return [
    `${outcome.padEnd(6)}${name}`,
    ...faults.map(({ turn, skill, fault }) => `        turn ${turn}, ${skill}: ${fault}`),
    ...(error ? [`        ${error}`] : []),
    ...(tone ? [`        tone: ${tone.score ?? `the judge failed. ${tone.error}`}`] : []),
  ].join('\n');
}

export function describeSummary({ model, passed, errors, of, share, skills, tone }) {
  const row = (title, value) => `${title.padEnd(30)}${value}`;
  return [
    '',
    ...Object.entries(skills).map(([skill, { passed, of }]) =>
      row(SKILLS[skill], `${passed} of ${of}`),
    ),
    ...(tone ? [row('Tone, from 1 to 5', describeTone(tone))] : []),
    '',
    `${model}: ${passed} of ${of} conversations pass (${Math.round(100 * share)}%).`,
    ...(errors > 0 ? [`${errors} ended in an error, so the score is incomplete.`] : []),
  ].join('\n');
}

const describeTone = ({ judge, mean, of }) =>
  `${mean?.toFixed(1) ?? 'no score'}, from ${of} judged by ${judge}`;
