export type * from './assistant/assistant.js';
export type * from './assistant/request-reader.js';
export type * from './places/atlas.js';
export type * from './places/guide.js';
export type * from './planning/estimator.js';
export type * from './planning/planner-pool.js';
