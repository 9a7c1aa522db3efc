import type { AbstractAgent } from '@ag-ui/client';
import { useAgent, useCopilotKit } from '@copilotkit/react-core/v2/headless';
import {
  BUILT_IN,
  type Message,
  type RunOptions,
  type ThreadState,
  type ToolOutput,
} from '@portolan/contracts';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { Refusal, isProblem } from '../../api/request';
import { useLanguage } from '../../language/use-language';
import { useTripModel } from '../../models/use-trip-model';
import { localToday } from '../../ui/local-today';
import { mergeEditSteps, withoutEchoes } from './edit-steps';
import { entriesOf, openQuestionId } from './history';
import { openingRequests } from './opening-requests';

type Outgoing = Extract<Message, { role: 'user' | 'tool' }>;

/** A model's words can arrive much faster than a trip's screen is worth drawing. */
const REDRAW_MS = 50;

export type Conversation = ReturnType<typeof useConversation>;

/**
 * The thread of one trip. The server owns its history; this restores it and adds to it, but asks
 * for nothing unless `isAllowed`.
 */
export function useConversation(tripId: string, isAllowed: boolean, onTurnEnd: () => void) {
  const { copilotkit } = useCopilotKit();
  const { language } = useLanguage();
  const { agent, isReady } = useAgent({
    agentId: tripId,
    runtimeAgentId: 'default',
    threadId: tripId,
    throttleMs: REDRAW_MS,
  });
  const [isRestored, setIsRestored] = useState(false);
  const [failure, setFailure] = useState<Error>();
  const [queued, setQueued] = useState<readonly Outgoing[]>([]);
  const [model, setModel] = useTripModel(tripId);
  const lastSent = useRef<Outgoing>(undefined);
  const turns = useRef(Promise.resolve());

  /** A thread takes one run at a time, so whatever is sent meanwhile waits its turn. */
  function inTurn(work: () => Promise<unknown>) {
    turns.current = turns.current.then(work).then(onTurnEnd, setFailure);
  }

  function runAgent(options: RunOptions) {
    return copilotkit.runAgent({
      agent,
      forwardedProps: { today: localToday(), language, model, ...options },
    });
  }

  async function run(message: Outgoing, options: RunOptions = {}) {
    setQueued((messages) => messages.filter((other) => other !== message));
    setFailure(undefined);
    setIsRestored(true);
    lastSent.current = message;
    agent.addMessage(message);
    await runAgent(options);
  }

  async function restore() {
    setFailure(undefined);
    await copilotkit.connectAgent({ agent });
    setIsRestored(true);
  }

  function submit(message: Outgoing) {
    setQueued((messages) => [...messages, message]);
    inTurn(() => run(message));
  }

  function takeUp(options: RunOptions) {
    setFailure(undefined);
    inTurn(() => runAgent({ ...options, retry: true }));
  }

  const open = useEffectEvent(() => {
    const opening = openingRequests.get(tripId);
    openingRequests.delete(tripId);
    if (!opening) return inTurn(restore);
    setModel(opening.model);
    inTurn(() => run(userMessage(opening.text), { model: opening.model }));
  });
  useEffect(() => {
    if (!isReady || !isAllowed) return;
    const errors = copilotkit.subscribe({ onError: ({ error }) => setFailure(explained(error)) });
    sendNewestOnly(agent);
    open();
    return () => {
      errors.unsubscribe();
      // Only stops listening: the run goes on, and coming back rejoins it.
      void agent.detachActiveRun();
    };
  }, [copilotkit, agent, isReady, isAllowed]);

  const steps = mergeEditSteps(entriesOf(agent.messages as Message[]));
  // In another language, the card has the translation of what the built-in assistant says.
  const entries = language === 'en' ? withoutEchoes(steps) : steps;
  const state = agent.state as Partial<ThreadState>;
  const isLoading = !isRestored && entries.length === 0;
  return {
    entries,
    queued: queued.filter((message) => message.role === 'user'),
    openQuestionId: queued.length === 0 ? openQuestionId(entries) : undefined,
    isLoading,
    isRunning: agent.isRunning && !isLoading,
    /** The server has answered for this thread, so its trip exists. */
    hasTrip: state.tripId !== undefined,
    step: state.step ?? null,
    failure,
    /** Answers in place of the person's default. */
    model,
    setModel,
    send: (text: string) => submit(userMessage(text)),
    answer(toolCallId: string, output: ToolOutput<'ask_clarifying_question'>) {
      submit({ id: uuid(), role: 'tool', toolCallId, content: JSON.stringify(output) });
    },
    stop: () => copilotkit.stopAgent({ agent }),
    /** Asks again for the answer to a turn that ended in a notice. */
    retryTurn: () => takeUp({}),
    goOnWithBuiltIn() {
      setModel(BUILT_IN);
      takeUp({ model: BUILT_IN });
    },
    /** Catches up with the server, and sends the last message again only if it never arrived. */
    reconnect() {
      inTurn(async () => {
        await restore();
        const message = lastSent.current;
        if (message && !agent.messages.some(({ id }) => id === message.id)) await run(message);
      });
    },
  };
}

const trimmed = new WeakSet<AbstractAgent>();

/** AG-UI posts the whole history, which the server has and which would outgrow a request. */
function sendNewestOnly(agent: AbstractAgent): void {
  if (trimmed.has(agent)) return;
  trimmed.add(agent);
  agent.use((input, next) => {
    const { retry }: RunOptions = input.forwardedProps ?? {};
    return next.run({ ...input, messages: retry ? [] : input.messages.slice(-1) });
  });
}

function userMessage(content: string): Outgoing {
  return { id: uuid(), role: 'user', content };
}

/** AG-UI hangs the body of a refused request on its error. */
function explained(error: Error): Error {
  return 'payload' in error && isProblem(error.payload) ? new Refusal(error.payload) : error;
}
