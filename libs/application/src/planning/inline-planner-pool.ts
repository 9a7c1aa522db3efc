import { setImmediate } from 'node:timers/promises';
import { type PlannerTask, type TaskInput, type TaskResult, plannerTasks } from '@portolan/planner';
import type { PlannerPool } from '@portolan/ports';

const tasks: { [Task in PlannerTask]: (input: TaskInput<Task>) => TaskResult<Task> } = plannerTasks;

/** Plans on the calling thread, for programs that have nobody else to serve meanwhile. */
export const inlinePlannerPool: PlannerPool = {
  async run(task, input, signal) {
    // Timers and replies get their turn between tasks.
    await setImmediate();
    signal?.throwIfAborted();
    return tasks[task](input);
  },
};
