import { SKILLS } from './scorers/scorer.ts';

const misses = (result, skill) => result.faults.some((fault) => fault.skill === skill);

/** A conversation that ended in an error counts against the score, but against no skill. */
export function summarise(model, results) {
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
  };
}

/** `known` lists, by conversation, the skills that are expected to miss. */
export function compareWithKnown(results, known) {
  const isNew = ({ name, faults }) => faults.some(({ skill }) => !known[name]?.includes(skill));
  const isMended = ({ name, outcome }) => outcome === 'pass' && name in known;
  const namesWhere = (test) => results.filter(test).map(({ name }) => name);
  return { regressed: namesWhere(isNew), mended: namesWhere(isMended) };
}

export function describeResult({ name, outcome, error, faults }) {
  return [
    `${outcome.padEnd(6)}${name}`,
    ...faults.map(({ turn, skill, fault }) => `        turn ${turn}, ${skill}: ${fault}`),
    ...(error ? [`        ${error}`] : []),
  ].join('\n');
}

export function describeSummary({ model, passed, errors, of, share, skills }) {
  const row = (title, value) => `${title.padEnd(30)}${value}`;
  return [
    '',
    ...Object.entries(skills).map(([skill, { passed, of }]) =>
      row(SKILLS[skill], `${passed} of ${of}`),
    ),
    '',
    `${model}: ${passed} of ${of} conversations pass (${Math.round(100 * share)}%).`,
    ...(errors > 0 ? [`${errors} ended in an error, so the score is incomplete.`] : []),
  ].join('\n');
}
