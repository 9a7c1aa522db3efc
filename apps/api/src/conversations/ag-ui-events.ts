import { type AGUIEvent, EventType } from '@ag-ui/core';
import type { ThreadEvent, ThreadStream } from '@portolan/application';
import type { Message, ThreadState } from '@portolan/contracts';
import { type Observable, catchError, endWith, mergeMap, of, startWith } from 'rxjs';
import type { ConnectInput } from './run-input.js';

/** Tells what happens in a thread as one AG-UI run. */
export function asAgUiRun(
  { threadId, runId }: ConnectInput,
  { tripId, events }: ThreadStream,
): Observable<AGUIEvent> {
  const state = (step: ThreadState['step']): AGUIEvent => ({
    type: EventType.STATE_SNAPSHOT,
    snapshot: { tripId, step } satisfies ThreadState,
  });
  const translate = (event: ThreadEvent): AGUIEvent[] => {
    switch (event.type) {
      case 'history':
        return [{ type: EventType.MESSAGES_SNAPSHOT, messages: [...event.messages] }];
      case 'message':
        return eventsOf(event.message);
      case 'step':
        return [state(event.step)];
    }
  };
  return events.pipe(
    mergeMap(translate),
    startWith<AGUIEvent, AGUIEvent[]>(
      { type: EventType.RUN_STARTED, threadId, runId },
      state(null),
    ),
    endWith<AGUIEvent, AGUIEvent[]>({ type: EventType.RUN_FINISHED, threadId, runId }),
    catchError(() =>
      of<AGUIEvent>({
        type: EventType.RUN_ERROR,
        code: 'server.fault',
        message: 'Something went wrong on the server. What was shown so far is kept.',
      }),
    ),
  );
}

function eventsOf(message: Message): AGUIEvent[] {
  const { id: messageId, role, content } = message;
  if (role === 'tool') {
    const { toolCallId } = message;
    return [{ type: EventType.TOOL_CALL_RESULT, messageId, toolCallId, role, content }];
  }
  const text: AGUIEvent[] = content
    ? [
        { type: EventType.TEXT_MESSAGE_START, messageId, role },
        { type: EventType.TEXT_MESSAGE_CONTENT, messageId, delta: content },
        { type: EventType.TEXT_MESSAGE_END, messageId },
      ]
    : [];
  const calls = role === 'assistant' ? (message.toolCalls ?? []) : [];
  return text.concat(
    calls.flatMap(({ id: toolCallId, function: call }): AGUIEvent[] => [
      {
        type: EventType.TOOL_CALL_START,
        toolCallId,
        toolCallName: call.name,
        parentMessageId: messageId,
      },
      { type: EventType.TOOL_CALL_ARGS, toolCallId, delta: call.arguments },
      { type: EventType.TOOL_CALL_END, toolCallId },
    ]),
  );
}
