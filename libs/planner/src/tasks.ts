import { replan } from './replan/replan.js';
import { outlineTrips } from './route/outline-trips.js';
import { draftScenarios } from './scenarios/draft-scenarios.js';

/** The planner's entry points. Their inputs and results are plain data, so they can cross to a worker. */
export const plannerTasks = { outlineTrips, draftScenarios, replan };

export type PlannerTask = keyof typeof plannerTasks;
export type TaskInput<Task extends PlannerTask> = Parameters<(typeof plannerTasks)[Task]>[0];
export type TaskResult<Task extends PlannerTask> = ReturnType<(typeof plannerTasks)[Task]>;
