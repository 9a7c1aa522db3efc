import type { ToolArguments, ToolName, ToolOutput } from '@portolan/contracts';

export interface CardProps<Name extends ToolName> {
  callId: string;
  /** Incomplete while the call is still streaming in. */
  input: Partial<ToolArguments<Name>>;
  /** Absent until the call has succeeded. */
  output: ToolOutput<Name> | undefined;
}
