import { z } from 'zod';

const environmentSchema = z.object({
  MCP_MODE: z.enum(['live', 'mock'], 'must be live or mock').default('live'),
  MCP_LOG_FILE: z.string().optional(),
  SERPAPI_API_KEY: z.string().optional(),
  SERPAPI_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address' })
    .default('https://serpapi.com'),
  USER_AGENT: z.string().default('portolan-hotels-mcp/0.1'),
});

export type Settings = ReturnType<typeof readSettings>;

export function readSettings(environment: NodeJS.ProcessEnv) {
  const given = Object.entries(environment).filter(([, text]) => text?.trim());
  const { data, error } = environmentSchema.safeParse(Object.fromEntries(given));
  if (error)
    throw new Error(
      error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(' '),
    );
  return {
    mock: data.MCP_MODE === 'mock',
    logFile: data.MCP_LOG_FILE,
    apiKey: data.SERPAPI_API_KEY,
    url: data.SERPAPI_URL,
    userAgent: data.USER_AGENT,
  };
}
