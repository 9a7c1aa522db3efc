// The web app imports only this library, so the domain's shapes and pure helpers pass through it.
export * from '@portolan/domain';
export * from './accounts/accounts.js';
export * from './accounts/administration.js';
export * from './accounts/profile.js';
export * from './assistant/editing.js';
export * from './assistant/thread.js';
export * from './assistant/tools.js';
export * from './assistant/wishes.js';
export * from './errors/problem.js';
export * from './models/models.js';
export * from './planning/planning.js';
export * from './searches/searches.js';
export * from './searches/source-report.js';
export * from './sharing/sharing.js';
export * from './trips/history.js';
export * from './trips/suggestions.js';
export * from './trips/trips.js';
