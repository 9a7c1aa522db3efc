import { Failure } from '@portolan/domain';
import type { MemberKey } from '@portolan/ports';
import type { Run } from './run.js';

const MAX_RUNS_PER_THREAD = 10;

interface Queue {
  readonly runs: Set<Run>;
  drained: Promise<void>;
}

/** The runs under way. Those of one thread go one at a time, in the order they came. */
export class RunQueues {
  private readonly queues = new Map<string, Queue>();

  add(thread: MemberKey, run: Run): void {
    const key = keyOf(thread);
    const queue = this.queues.get(key) ?? { runs: new Set(), drained: Promise.resolve() };
    if (queue.runs.size >= MAX_RUNS_PER_THREAD) {
      throw new Failure('thread.busy', 'Earlier messages are still being answered. Wait for them.');
    }
    this.queues.set(key, queue);
    queue.runs.add(run);
    queue.drained = queue.drained.then(async () => {
      await run.perform();
      queue.runs.delete(run);
      if (queue.runs.size === 0) this.queues.delete(key);
    });
  }

  of(thread: MemberKey): Run[] {
    return [...(this.queues.get(keyOf(thread))?.runs ?? [])];
  }

  async interruptAll(): Promise<void> {
    const queues = [...this.queues.values()];
    for (const { runs } of queues) runs.forEach((run) => run.cutShort('run.interrupted'));
    await Promise.all(queues.map((queue) => queue.drained));
  }
}

function keyOf({ tripId, userId }: MemberKey): string {
  return `${tripId} ${userId}`;
}
