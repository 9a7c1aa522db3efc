import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogle } from '@ai-sdk/google';
import { createGroq } from '@ai-sdk/groq';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { createOpenRouter } from '@openrouter/ai-sdk-provider';
import type { ModelAccess } from '@portolan/ports';
import type { ImageModel, LanguageModel } from 'ai';
import { fetchFor } from './outbound.js';
import { type Dialect, PROVIDERS, rootOf } from './providers.js';

interface Options {
  readonly baseURL: string;
  readonly apiKey: string;
  readonly fetch: typeof fetch;
}

interface Client {
  languageModel(id: string): LanguageModel;
  imageModel(id: string): ImageModel;
}

// Groq refuses, and OpenRouter needs back, parts of a reply that the plain client treats otherwise.
const CLIENTS: Record<Dialect, (options: Options) => Client> = {
  chat: (options) => createOpenAICompatible({ ...options, name: 'chat', includeUsage: true }),
  responses: createOpenAI,
  messages: createAnthropic,
  gemini: createGoogle,
  groq: createGroq,
  openrouter: (options) => createOpenRouter({ ...options, compatibility: 'strict' }),
};

/** Each client reads its own entry. */
export const PROVIDER_OPTIONS = {
  // The thread is stored here, and nowhere else.
  openai: { store: false },
  anthropic: { cacheControl: { type: 'ephemeral' } },
};

export function dialectOf({ provider, model, protocol }: ModelAccess): Dialect {
  const { dialect, exceptions = [] } = PROVIDERS[provider];
  return protocol ?? exceptions.find(([ids]) => ids.test(model))?.[1] ?? dialect;
}

export function languageModelOf(access: ModelAccess): LanguageModel {
  return clientFor(access).languageModel(access.model);
}

export function imageModelOf(access: ModelAccess): ImageModel {
  return clientFor(access).imageModel(access.model);
}

function clientFor(access: ModelAccess): Client {
  return CLIENTS[dialectOf(access)]({
    baseURL: rootOf(access) + (PROVIDERS[access.provider].path ?? ''),
    // Given no key, a client would take the server's own from the environment.
    apiKey: access.apiKey ?? '',
    fetch: fetchFor(access),
  });
}
