// The web app imports only this library, so the domain's shapes and pure helpers pass through it.
export * from '@portolan/domain';
export * from './accounts/accounts.js';
export * from './assistant/thread.js';
export * from './assistant/tools.js';
export * from './errors/problem.js';
export * from './planning/planning.js';
export * from './searches/searches.js';
export * from './searches/source-report.js';
export * from './trips/trips.js';
