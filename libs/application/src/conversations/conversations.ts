import type { Message } from '@portolan/contracts';
import { Failure } from '@portolan/domain';
import type { MemberKey } from '@portolan/ports';
import { type Observable, concat, filter, of } from 'rxjs';
import { validate as isUuid, v5 as uuidFromName } from 'uuid';
import type { Actor } from '../accounts/actor.js';
import { requireAccess } from '../trips/access.js';
import { blankTrip } from '../trips/blank-trip.js';
import { nameFromText } from '../trips/trip-name.js';
import { afterCrash } from './history.js';
import { RunQueues } from './run-queues.js';
import { Run, type RunPorts, type RunRequest } from './run.js';
import { type ThreadEvent, forClient } from './transcript.js';

export interface ThreadStream {
  readonly tripId: string;
  readonly events: Observable<ThreadEvent>;
}

/** Each person's thread with the assistant about a trip. The server owns the history. */
export class Conversations {
  private readonly queues = new RunQueues();

  constructor(private readonly ports: RunPorts) {}

  /** Starts a turn, and on a new thread a trip. The events leave out what the sender sent. */
  async send(
    actor: Actor,
    threadId: string,
    request: Omit<RunRequest, 'actor' | 'trip'>,
  ): Promise<ThreadStream> {
    const thread = threadOf(actor, threadId);
    const { tripStore } = this.ports;
    const { sent, retry } = request;
    const words = sent.find((message) => message.role === 'user');
    if (words) await tripStore.add(blankTrip(thread.tripId, nameFromText(words.content)), actor.id);
    else if (sent.length === 0 && !retry) throw nothingSent();
    const { trip } = requireAccess(await tripStore.find(thread), 'edit');
    if (trip.kind === 'collection')
      throw Failure.invalid('threadId', 'A collection has no assistant.');

    const run = new Run(this.ports, { ...request, actor, trip });
    this.queues.add(thread, run);
    return { tripId: trip.id, events: run.events.pipe(without(sent)) };
  }

  /** The history, and then whatever is still under way. A thread not yet begun is empty. */
  async rejoin(actor: Actor, threadId: string): Promise<ThreadStream> {
    const thread = threadOf(actor, threadId);
    const { tripStore } = this.ports;
    if (await tripStore.exists(thread.tripId))
      requireAccess(await tripStore.standing(thread), 'read');

    const { messages, runs } = await this.read(thread);
    const underWay = concat(...runs.map((run) => run.events)).pipe(without(messages));
    return {
      tripId: thread.tripId,
      events: concat(of<ThreadEvent>({ type: 'history', messages }), underWay),
    };
  }

  async history(actor: Actor, tripId: string): Promise<readonly Message[]> {
    const thread = { tripId, userId: actor.id };
    requireAccess(await this.ports.tripStore.standing(thread), 'read');
    return (await this.read(thread)).messages;
  }

  /** Says whether there was anything to stop. */
  stop(actor: Actor, threadId: string): boolean {
    const runs = this.queues.of(threadOf(actor, threadId));
    for (const run of runs) run.cutShort('run.stopped');
    return runs.length > 0;
  }

  /** Ends every run, leaving its thread ready for the next start. */
  close(): Promise<void> {
    return this.queues.interruptAll();
  }

  private async read(thread: MemberKey): Promise<{ messages: Message[]; runs: Run[] }> {
    // A run may begin or end while the history loads, so ask on both sides of it.
    const earlier = this.queues.of(thread);
    const stored = await this.ports.threadStore.history(thread);
    const runs = [...new Set([...earlier, ...this.queues.of(thread)])];
    const closing = runs.length === 0 ? afterCrash(stored) : [];
    return { messages: [...stored.map(forClient), ...closing], runs };
  }
}

/** A UUID is the trip's own id. Any other text names a trip of the caller's alone. */
function threadOf(actor: Actor, threadId: string): MemberKey {
  const tripId = isUuid(threadId) ? threadId.toLowerCase() : uuidFromName(threadId, actor.id);
  return { tripId, userId: actor.id };
}

function without(messages: readonly Message[]) {
  const ids = new Set(messages.map(({ id }) => id));
  return filter((event: ThreadEvent) => {
    const { id = '' } =
      event.type === 'message' ? event.message : event.type === 'words' ? event : {};
    return !ids.has(id);
  });
}

function nothingSent(): Failure {
  const message = 'End the messages with the traveller’s words or with an answer.';
  return Failure.invalid('messages', message);
}
