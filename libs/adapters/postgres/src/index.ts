export * from './database.js';
export * from './unavailable.js';
export type { Stores } from './stores.js';
