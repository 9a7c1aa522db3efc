import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import type {
  OrienteeringPlace,
  OrienteeringProblem,
  TimeWindow,
} from '../../src/search/problem.js';
import { solveOrienteering } from '../../src/search/solve.js';

const solve = (problem: OrienteeringProblem, seed = 1, steps = 400) =>
  solveOrienteering(problem, { seed, progress: (done) => done / steps });

const upTo = (max: number) => fc.integer({ min: 0, max });
const windows = fc
  .tuple(upTo(150), upTo(100))
  .map(([from, length]): TimeWindow => [from, from + length]);

/** Travel times are a table of any numbers, so a detour can be quicker than the direct way. */
function problems(maxPlaces: number, maxDays: number): fc.Arbitrary<OrienteeringProblem> {
  return fc.tuple(upTo(maxPlaces), upTo(maxDays)).chain(([places, days]) => {
    const exactly = <T>(length: number, values: fc.Arbitrary<T>) =>
      fc.array(values, { minLength: length, maxLength: length });
    const place = fc.record({
      score: upTo(50),
      duration: upTo(30),
      windows: exactly(days, fc.option(windows, { nil: undefined })),
    });
    return fc
      .tuple(exactly(places, place), exactly(days, windows), exactly((places + 1) ** 2, upTo(30)))
      .map(([places, days, table]) => ({
        places,
        days,
        travel: (a, b) =>
          a === b ? 0 : (table[Math.min(a, b) * (places.length + 1) + Math.max(a, b)] ?? 0),
      }));
  });
}

function keepsItsWindows(
  { places, days, travel }: OrienteeringProblem,
  day: number,
  round: readonly number[],
): boolean {
  const [leaves = 0, backBy = 0] = days[day] ?? [];
  let [here, now] = [places.length, leaves];
  for (const next of round) {
    const window = places[next]?.windows[day];
    if (!window) return false;
    now = Math.max(now + travel(here, next), window[0]);
    if (now > window[1]) return false;
    [here, now] = [next, now + (places[next]?.duration ?? 0)];
  }
  return now + travel(here, places.length) <= backBy;
}

function scoreOf({ places }: OrienteeringProblem, visited: readonly number[]): number {
  return visited.reduce((sum, place) => sum + (places[place]?.score ?? 0), 0);
}

/** Tries every order of every choice of places on every day. */
function optimum(
  problem: OrienteeringProblem,
  left = [...problem.places.keys()],
  day = 0,
  round: number[] = [],
): number {
  if (day === problem.days.length) return 0;
  const stopHere = keepsItsWindows(problem, day, round)
    ? scoreOf(problem, round) + optimum(problem, left, day + 1)
    : -Infinity;
  const goOn = left.map((next) =>
    optimum(
      problem,
      left.filter((place) => place !== next),
      day,
      [...round, next],
    ),
  );
  return Math.max(stopHere, ...goOn);
}

const anyTime = (score: number, days = 1): OrienteeringPlace => ({
  score,
  duration: 10,
  windows: Array.from({ length: days }, () => [0, 100]),
});

describe('the orienteering search', () => {
  it('keeps every window and visits no place twice', () => {
    fc.assert(
      fc.property(problems(30, 4), fc.integer(), (problem, seed) => {
        const rounds = solve(problem, seed, 100);
        expect(rounds.map((round, day) => keepsItsWindows(problem, day, round))).toEqual(
          problem.days.map(() => true),
        );
        expect(new Set(rounds.flat()).size).toBe(rounds.flat().length);
      }),
    );
  });

  it('finds the best answer to small problems', () => {
    fc.assert(
      fc.property(problems(5, 2), (table) => {
        const problem = { ...table, travel: (a: number, b: number) => 4 * Math.abs(a - b) };
        expect(scoreOf(problem, solve(problem).flat())).toBe(optimum(problem));
      }),
    );
  });

  it('gives the same answer for the same seed', () => {
    fc.assert(
      fc.property(problems(20, 3), fc.integer(), (problem, seed) => {
        expect(solve(problem, seed, 30)).toEqual(solve(problem, seed, 30));
      }),
      { numRuns: 20 },
    );
  });

  it('gives up the best single place for two that are worth more together', () => {
    const places = [{ ...anyTime(10), duration: 20 }, anyTime(6), anyTime(6)];
    expect(
      solve({ places, days: [[0, 20]], travel: () => 0 })
        .flat()
        .sort(),
    ).toEqual([1, 2]);
  });

  it('leaves out a place whose penalty is more than its score', () => {
    const rounds = solve({
      places: [anyTime(10), anyTime(10)],
      days: [[0, 100]],
      travel: () => 0,
      penalty: (_, places) => (places.includes(0) ? 11 : 0),
    });
    expect(rounds).toEqual([[1]]);
  });

  it('never returns a round that the penalty forbids', () => {
    fc.assert(
      fc.property(problems(15, 3), (problem) => {
        // Taking a place out of an allowed round can make it a forbidden one.
        const isAllowed = (places: readonly number[]) => (places[0] ?? 0) % 2 === 0;
        const rounds = solve(
          { ...problem, penalty: (_, places) => (isAllowed(places) ? 0 : Infinity) },
          1,
          60,
        );
        expect(rounds.filter((round) => !isAllowed(round))).toEqual([]);
      }),
    );
  });

  it('refuses times that are not whole', () => {
    const problem: OrienteeringProblem = {
      places: [anyTime(1)],
      days: [[0, 100]],
      travel: () => 1.5,
    };
    expect(() => solve(problem)).toThrow('Times must be whole 32-bit numbers, not 1.5');
  });
});
