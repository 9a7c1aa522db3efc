/** The planner's entry points. Their inputs and results are plain data, so they can cross to a worker. */
export const plannerTasks = {};

export type PlannerTask = keyof typeof plannerTasks;
export type TaskInput<Task extends PlannerTask> = Parameters<(typeof plannerTasks)[Task]>[0];
export type TaskResult<Task extends PlannerTask> = ReturnType<(typeof plannerTasks)[Task]>;
