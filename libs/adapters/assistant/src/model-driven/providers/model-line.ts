import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelAccess, Tracer } from '@portolan/ports';
import { ModelFailure } from './model-failure.js';

const RETRIES = 2;
const FIRST_WAIT_SECONDS = 0.5;
/** A provider that asks for longer than this will not be helped by a retry now. */
const LONGEST_WAIT_SECONDS = 20;

export interface LineOptions {
  readonly tracer: Tracer;
  readonly timeoutSeconds: number;
  /** Hears of each failed call, in words that hold no key and nothing that was said. */
  readonly warn: (line: string) => void;
}

interface Reply {
  readonly usage?: { readonly inputTokens?: number; readonly outputTokens?: number };
}

/** The one rule for calling a model: a time limit, two retries where they can help, and a span. */
export class ModelLine {
  readonly name: string;

  constructor(
    readonly access: ModelAccess,
    private readonly options: LineOptions,
  ) {
    this.name = `${access.provider}:${access.model}`;
  }

  /** The SDK's own retries are off, because it would also retry an empty account. */
  async call<Result extends Reply>(
    purpose: string,
    signal: AbortSignal | undefined,
    attempt: (limits: { abortSignal: AbortSignal; maxRetries: 0 }) => Promise<Result>,
  ): Promise<Result> {
    for (let retries = 0; ; retries++) {
      try {
        return await this.once(purpose, signal, attempt);
      } catch (error) {
        if (!(error instanceof ModelFailure)) throw error;
        this.options.warn(`${this.name} failed at ${purpose}: ${error.trouble}.`);
        const seconds = error.retryAfterSeconds ?? FIRST_WAIT_SECONDS * 3 ** retries;
        if (!error.isTransient || retries === RETRIES || seconds > LONGEST_WAIT_SECONDS)
          throw error;
        await sleep(seconds * 1000, undefined, { signal });
      }
    }
  }

  private once<Result extends Reply>(
    purpose: string,
    signal: AbortSignal | undefined,
    attempt: (limits: { abortSignal: AbortSignal; maxRetries: 0 }) => Promise<Result>,
  ): Promise<Result> {
    const { provider, model } = this.access;
    const attributes = {
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': provider,
      'gen_ai.request.model': model,
      'portolan.purpose': purpose,
    };
    return this.options.tracer.span(`chat ${model}`, attributes, async (span) => {
      const late = AbortSignal.timeout(this.options.timeoutSeconds * 1000);
      try {
        const result = await attempt({
          abortSignal: AbortSignal.any(signal ? [signal, late] : [late]),
          maxRetries: 0,
        });
        span.set({
          'gen_ai.usage.input_tokens': result.usage?.inputTokens,
          'gen_ai.usage.output_tokens': result.usage?.outputTokens,
        });
        return result;
      } catch (error) {
        signal?.throwIfAborted();
        throw late.aborted
          ? new ModelFailure('timeout', this.access)
          : ModelFailure.from(error, this.access);
      }
    });
  }
}
