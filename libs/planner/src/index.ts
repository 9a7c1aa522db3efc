export * from './days/day-request.js';
export * from './days/plan-days.js';
export type * from './search/problem.js';
export * from './search/solve.js';
export * from './tasks.js';
