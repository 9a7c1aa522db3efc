import {
  type Message,
  type PlanningStep,
  QUESTION_TOOL,
  type ServerToolName,
  TOOLS,
  type ToolInput,
  type ToolName,
  type ToolResult,
} from '@portolan/contracts';
import { Failure, type IsoDate, type Trip } from '@portolan/domain';
import type { Assistant, ThreadStore, Turn } from '@portolan/ports';
import { ReplaySubject } from 'rxjs';
import type { Actor } from '../accounts/actor.js';
import { type CutShort, admit, closingMessages, toolMessage } from './history.js';
import type { ToolTable } from './tool-table.js';

export type ThreadEvent =
  | { readonly type: 'history'; readonly messages: readonly Message[] }
  | { readonly type: 'message'; readonly message: Message }
  | { readonly type: 'step'; readonly step: PlanningStep | null };

export interface RunPorts {
  readonly threadStore: ThreadStore;
  readonly assistant: Assistant;
  readonly tools: ToolTable;
  readonly newId: () => string;
  /** Told of faults that the traveller hears about only in general words. */
  readonly reportFault: (fault: unknown) => void;
}

export interface RunRequest {
  readonly actor: Actor;
  readonly trip: Trip;
  readonly sent: readonly Message[];
  readonly today: IsoDate;
}

/** One turn of the assistant. It goes on whether or not anyone is listening. */
export class Run {
  /** Replayed from the start, so a listener can join at any time. */
  readonly events = new ReplaySubject<ThreadEvent>();
  private readonly abort = new AbortController();
  private history: Message[] = [];

  constructor(
    private readonly ports: RunPorts,
    private readonly request: RunRequest,
  ) {}

  /** Never rejects: a fault ends the turn with a message, or failing that, fails `events`. */
  async perform(): Promise<void> {
    try {
      this.history = await this.ports.threadStore.history(this.thread);
      await this.record(closingMessages(this.history, 'run.interrupted'));
      const admitted = admit(this.history, this.request.sent);
      await this.record(admitted);
      if (admitted.length > 0) await this.record(await this.reply());
      this.events.complete();
    } catch (fault) {
      this.ports.reportFault(fault);
      this.events.error(fault);
    }
  }

  cutShort(reason: CutShort): void {
    this.abort.abort(reason);
  }

  private get thread() {
    return { tripId: this.request.trip.id, userId: this.request.actor.id };
  }

  /** Resolves to whatever is still needed to leave the turn finished. */
  private async reply(): Promise<Message[]> {
    const { signal } = this.abort;
    try {
      await this.ports.assistant.reply(this.turn());
    } catch (fault) {
      if (!signal.aborted) this.ports.reportFault(fault);
    }
    return closingMessages(this.history, signal.aborted ? signal.reason : 'run.failed');
  }

  private turn(): Turn {
    return {
      history: this.history,
      trip: this.request.trip,
      today: this.request.today,
      signal: this.abort.signal,
      say: (content) => this.speak({ content }),
      ask: async (question) => {
        await this.announce(QUESTION_TOOL, TOOLS[QUESTION_TOOL].input.parse(question));
      },
      call: async (tool, input) => {
        const parsed = TOOLS[tool].input.parse(input) as ToolInput<typeof tool>;
        const callId = await this.announce(tool, parsed);
        const result = await this.execute(tool, parsed);
        await this.record([toolMessage(callId, result)]);
        return result;
      },
    };
  }

  private async execute<Name extends ServerToolName>(
    tool: Name,
    input: ToolInput<Name>,
  ): Promise<ToolResult<Name>> {
    try {
      return await this.ports.tools[tool](input, {
        actor: this.request.actor,
        tripId: this.request.trip.id,
        history: this.history,
        today: this.request.today,
        signal: this.abort.signal,
        onStep: (step) => this.events.next({ type: 'step', step }),
      });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return { error: { code: error.code, message: error.message } };
    } finally {
      this.events.next({ type: 'step', step: null });
    }
  }

  private async announce(name: ToolName, input: unknown): Promise<string> {
    const id = this.ports.newId();
    const call = { name, arguments: JSON.stringify(input) };
    await this.speak({ toolCalls: [{ id, type: 'function', function: call }] });
    return id;
  }

  private async speak(
    fields: Omit<Extract<Message, { role: 'assistant' }>, 'id' | 'role'>,
  ): Promise<void> {
    this.abort.signal.throwIfAborted();
    await this.record([{ id: this.ports.newId(), role: 'assistant', ...fields }]);
  }

  /** Stored first and shown second, so nothing that a traveller has seen can be lost. */
  private async record(messages: readonly Message[]): Promise<void> {
    if (messages.length === 0) return;
    await this.ports.threadStore.append(this.thread, messages);
    this.history = [...this.history, ...messages];
    for (const message of messages) this.events.next({ type: 'message', message });
  }
}
