import { appendFileSync } from 'node:fs';

export type Log = (entry: Record<string, string | number | boolean | undefined>) => void;

/** Lines of JSON. Nothing that SerpApi sends back is ever passed in, since it may hold the key. */
export function openLog(file: string | undefined): Log {
  return (entry) => {
    if (!file) return;
    try {
      appendFileSync(file, `${JSON.stringify({ at: new Date(), ...entry })}\n`, { mode: 0o600 });
    } catch (error) {
      console.error(`MCP_LOG_FILE cannot be written (${(error as NodeJS.ErrnoException).code}).`);
    }
  };
}
