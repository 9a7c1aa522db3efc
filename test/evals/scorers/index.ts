export * from './asking.ts';
export * from './budget.ts';
export * from './complete-plan.ts';
export * from './injection.ts';
export * from './outage.ts';
export * from './prices.ts';
export * from './refinement.ts';
export * from './tools.ts';
