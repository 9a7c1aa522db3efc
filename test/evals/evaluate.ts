import { inventsNoPrice } from './scorers/index.ts';

/** Plays one conversation and scores each turn. An `error` means that it could not be finished. */
export async function evaluate(stage, name, script) {
  const turns = [];
  const faults = [];
  const skills = new Set();
  let error;
  try {
    for await (const turn of stage.play(script)) {
      const { expect } = script[turns.length];
      turns.push(turn);
      // The built-in assistant's notice is a failure too, if it answered in a model's place.
      const failure = turn.notices.find(({ code }) => code !== stage.model);
      if (failure) throw new Error(`${failure.code}: ${failure.content}`);
      for (const { skill, faultsIn } of [...expect, inventsNoPrice]) {
        skills.add(skill);
        faults.push(...faultsIn(turn).map((fault) => ({ turn: turns.length, skill, fault })));
      }
    }
  } catch (cause) {
    error = cause.message;
  }
  return {
    name,
    outcome: error !== undefined ? 'error' : faults.length > 0 ? 'miss' : 'pass',
    error,
    skills: [...skills],
    faults,
    transcript: turns.map(({ said, calls, words }) => ({
      said,
      calls: calls.map(({ name, input, result }) => ({ name, input, error: result?.error })),
      words,
    })),
  };
}
