export * from './days/day-request.js';
export * from './tasks.js';
