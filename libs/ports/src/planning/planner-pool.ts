import type { PlannerTask, TaskInput, TaskResult } from '@portolan/planner';

/** Runs the planner where it cannot hold up other requests. A `Failure` that it throws is passed on. */
export interface PlannerPool {
  run<Task extends PlannerTask>(
    task: Task,
    input: TaskInput<Task>,
    signal?: AbortSignal,
  ): Promise<TaskResult<Task>>;
}
