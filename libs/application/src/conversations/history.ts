import { type Message, QUESTION_TOOL, type ToolFailure } from '@portolan/contracts';

export const CUT_SHORT = {
  'run.stopped': 'Stopped. Everything so far is kept.',
  'run.interrupted':
    'The server restarted before I could finish. Everything so far is kept: send your message again.',
  'run.failed':
    'Something went wrong on the server. Everything so far is kept: send your message again.',
} as const;
export type CutShort = keyof typeof CUT_SHORT;

export function toolMessage(toolCallId: string, result: unknown): Message {
  return { id: `${toolCallId}:result`, role: 'tool', toolCallId, content: JSON.stringify(result) };
}

/** A turn waits for each call, so only the last message can hold one with no result. */
function openCall(history: readonly Message[]) {
  const last = history.at(-1);
  return last?.role === 'assistant' ? last.toolCalls?.[0] : undefined;
}

export function pendingQuestionId(history: readonly Message[]): string | undefined {
  const call = openCall(history);
  return call?.function.name === QUESTION_TOOL ? call.id : undefined;
}

/**
 * The messages that end an unfinished turn; none when the assistant has had the last word.
 * Their ids follow from the history, so they read the same before and after they are stored.
 */
export function closingMessages(history: readonly Message[], code: CutShort): Message[] {
  const last = history.at(-1);
  const call = openCall(history);
  if (!last || pendingQuestionId(history) || (last.role === 'assistant' && !call)) return [];

  const content = CUT_SHORT[code];
  const failure: ToolFailure = { error: { code, message: 'This step was not finished.' } };
  return [
    ...(call ? [toolMessage(call.id, failure)] : []),
    { id: `${last.id}:closed`, role: 'assistant', content },
  ];
}

/**
 * What a client may add to the history: new words, and an answer to the open question. Words sent
 * while a question is open close it unanswered.
 */
export function admit(history: readonly Message[], sent: readonly Message[]): Message[] {
  const known = new Set(history.map(({ id }) => id));
  const admitted: Message[] = [];
  let questionId = pendingQuestionId(history);
  for (const message of sent) {
    const answers = message.role === 'tool' && message.toolCallId === questionId;
    if (known.has(message.id) || !(answers || message.role === 'user')) continue;
    if (questionId && !answers) admitted.push(toolMessage(questionId, { answers: [] }));
    admitted.push(message);
    known.add(message.id);
    questionId = undefined;
  }
  return admitted;
}
