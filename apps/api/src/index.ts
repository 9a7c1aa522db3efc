export * from './run-service.js';
export * from './settings/free-port.js';
export * from './settings/settings.js';
export * from './start.js';
export type { Adapters } from './use-cases.js';
