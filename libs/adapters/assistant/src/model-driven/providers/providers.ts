import type { Protocol, ProviderId } from '@portolan/contracts';

/** A protocol, or a provider's own variety of `chat`. */
export type Dialect = Protocol | 'groq' | 'openrouter';

export interface ProviderEntry {
  readonly name: string;
  readonly baseUrl: string | null;
  readonly needsKey: boolean;
  /** Under `baseUrl`, where models are called. */
  readonly path?: string;
  readonly dialect: Dialect;
  /** Models with these ids speak another. */
  readonly exceptions?: readonly (readonly [RegExp, Dialect])[];
  readonly listing: 'openai' | 'anthropic' | 'gemini' | 'ollama';
  /** Listed, but of no use in a conversation. */
  readonly hidden?: RegExp;
  /** A few that call tools, to offer before the provider can be asked. */
  readonly models: readonly string[];
  readonly imageModels?: readonly string[];
}

export const PROVIDERS: Readonly<Record<ProviderId, ProviderEntry>> = {
  openai: {
    name: 'OpenAI',
    baseUrl: 'https://api.openai.com/v1',
    needsKey: true,
    dialect: 'responses',
    listing: 'openai',
    hidden:
      /embed|whisper|tts|dall-e|image|audio|realtime|transcribe|moderation|sora|davinci|babbage|instruct/,
    models: ['gpt-6.2-sol', 'gpt-6-luna', 'gpt-5.6', 'gpt-5.4-mini'],
    imageModels: ['gpt-image-2', 'gpt-image-1-mini'],
  },
  anthropic: {
    name: 'Anthropic',
    baseUrl: 'https://api.anthropic.com/v1',
    needsKey: true,
    dialect: 'messages',
    listing: 'anthropic',
    models: ['claude-sonnet-5-5', 'claude-haiku-5-5', 'claude-opus-5-5'],
  },
  gemini: {
    name: 'Gemini',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta',
    needsKey: true,
    dialect: 'gemini',
    listing: 'gemini',
    hidden: /image|tts|live|audio|transcribe/,
    models: ['gemini-flash-latest', 'gemini-flash-lite-latest', 'gemini-pro-latest'],
    imageModels: [
      'gemini-3.1-flash-image-preview',
      'gemini-2.5-flash-image',
      'gemini-3-pro-image-preview',
    ],
  },
  openrouter: {
    name: 'OpenRouter',
    baseUrl: 'https://openrouter.ai/api/v1',
    needsKey: true,
    dialect: 'openrouter',
    listing: 'openai',
    models: ['anthropic/claude-sonnet-4.5', 'openai/gpt-5-mini', 'openai/gpt-oss-120b'],
  },
  groq: {
    name: 'Groq',
    baseUrl: 'https://api.groq.com/openai/v1',
    needsKey: true,
    dialect: 'groq',
    listing: 'openai',
    hidden: /whisper|tts|orpheus|guard/,
    models: ['openai/gpt-oss-120b', 'openai/gpt-oss-20b', 'llama-3.3-70b-versatile'],
  },
  ollama: {
    name: 'Ollama',
    baseUrl: 'http://localhost:11434',
    needsKey: false,
    path: '/v1',
    dialect: 'chat',
    listing: 'ollama',
    models: ['qwen3', 'gpt-oss', 'llama3.1'],
  },
  'opencode-zen': {
    name: 'OpenCode Zen',
    baseUrl: 'https://opencode.ai/zen/v1',
    needsKey: true,
    dialect: 'chat',
    exceptions: [
      [/^(gpt|grok|muse)-/, 'responses'],
      [/^(claude-|qwen)/, 'messages'],
      [/^gemini-/, 'gemini'],
    ],
    listing: 'openai',
    // The free models refuse every client but OpenCode's own.
    hidden: /-free$|^big-pickle$/,
    models: ['claude-sonnet-4-5', 'claude-haiku-4-5', 'gpt-5.4'],
  },
  'openai-compatible': {
    name: 'OpenAI-compatible server',
    baseUrl: null,
    needsKey: false,
    dialect: 'chat',
    listing: 'openai',
    models: ['gpt-oss-120b', 'qwen3-32b', 'llama-3.3-70b-instruct'],
    imageModels: ['gpt-image-1', 'flux.1-schnell'],
  },
};

/** The address that the provider's paths are under, however a person has typed it. */
export function rootOf({
  provider,
  baseUrl,
}: {
  provider: ProviderId;
  baseUrl?: string | null;
}): string {
  const { path = '', baseUrl: usual } = PROVIDERS[provider];
  const typed = (baseUrl ?? usual ?? '').replace(/(\/chat\/completions)?\/*$/, '');
  return typed.endsWith(path) ? typed.slice(0, typed.length - path.length) : typed;
}
