import type { ToolInput, ToolName, ToolOutput } from '@portolan/contracts';

export interface CardProps<Name extends ToolName> {
  callId: string;
  /** Empty when the arguments of an old call no longer fit its tool. */
  input: Partial<ToolInput<Name>>;
  /** Absent until the call has succeeded. */
  output: ToolOutput<Name> | undefined;
}
