import {
  type Message,
  type Plan,
  QUESTION_TOOL,
  TOOLS,
  type ToolInput,
  type ToolName,
  type ToolOutput,
} from '@portolan/contracts';
import { type Brief, emptyBrief } from '@portolan/domain';
import { searchWords } from '../searching/pending-search.js';

/** Where a conversation stands. It is all read from the history, so a restart forgets nothing. */
export interface Memory {
  readonly brief: Brief;
  /** The trips on offer, unless the brief has changed since they were planned. */
  readonly plan?: Plan & { readonly refinedId?: string };
  /** The question that the new words answer. */
  readonly question?: ToolInput<typeof QUESTION_TOOL>;
  /** What the traveller had said when the question was asked. */
  readonly askedAbout?: string;
  /** What the traveller has said since the assistant last spoke. */
  readonly words: string;
}

export function recall(history: readonly Message[]): Memory {
  let memory: Memory = { brief: emptyBrief(), words: '' };
  let tool: ToolName | undefined;
  const hear = (...words: string[]) => [memory.words, ...words].filter(Boolean).join(', ');

  for (const message of history) {
    if (message.role === 'user') memory = { ...memory, words: hear(message.content) };
    else if (message.role === 'assistant') {
      const call = message.toolCalls?.[0]?.function;
      tool = call?.name as ToolName | undefined;
      const question =
        call && tool === QUESTION_TOOL
          ? TOOLS[tool].input.parse(JSON.parse(call.arguments))
          : undefined;
      memory = { ...memory, question, askedAbout: question && searchWords(memory), words: '' };
    } else {
      const result: object = JSON.parse(message.content);
      if ('error' in result) continue;
      if (tool === QUESTION_TOOL) {
        memory = { ...memory, words: hear(...(result as ToolOutput<typeof tool>).answers) };
      } else if (tool === 'gather_preferences') {
        memory = { brief: (result as ToolOutput<typeof tool>).brief, words: '' };
      } else if (tool === 'generate_scenarios' || tool === 'refine_scenario') {
        memory = { ...memory, plan: result as Plan };
      }
    }
  }
  return memory;
}
