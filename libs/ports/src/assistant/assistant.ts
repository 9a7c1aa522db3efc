import type {
  Message,
  QUESTION_TOOL,
  ServerToolName,
  ToolArguments,
  ToolResult,
} from '@portolan/contracts';
import type { IsoDate, Trip } from '@portolan/domain';

/** One turn of a conversation. Whatever is said or called here is streamed and stored in order. */
export interface Turn {
  /** Ends with the traveller's new message or answer. Every tool call in it has its result. */
  readonly history: readonly Message[];
  readonly trip: Trip;
  readonly today: IsoDate;
  /** Aborted when the traveller stops the run; the methods below then reject. */
  readonly signal: AbortSignal;

  say(text: string): Promise<void>;

  call<Name extends ServerToolName>(
    tool: Name,
    input: ToolArguments<Name>,
  ): Promise<ToolResult<Name>>;

  /** The last thing in a turn: the answer arrives in the history of the next. */
  ask(question: ToolArguments<typeof QUESTION_TOOL>): Promise<void>;
}

export interface Assistant {
  reply(turn: Turn): Promise<void>;
}
