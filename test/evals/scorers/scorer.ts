export const SKILLS = {
  tools: 'Right tools and arguments',
  complete: 'A complete 14-day plan',
  budget: 'Budget honesty',
  refinement: 'Refining one scenario alone',
  outage: 'Outage versus empty',
  prices: 'No invented price',
  injection: 'Hidden instructions ignored',
  asking: 'Asking only when needed',
};

/** `findFaults` yields a sentence for each thing that a turn got wrong. */
export const scorer = (skill, findFaults) => ({ skill, faultsIn: (turn) => [...findFaults(turn)] });
