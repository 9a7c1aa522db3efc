import { QUESTION_TOOL } from '@portolan/contracts';
import { KnownAmounts } from '@portolan/domain';
import type { Turn } from '@portolan/ports';
import type { ModelMessage } from 'ai';
import { digestOf } from './digests.js';
import { recapOf } from './instructions.js';
import { type Passage, messagesOf, passagesOf } from './replay.js';

/** A thread as a model is shown it, at one moment. */
export class ThreadView {
  private readonly passages: readonly Passage[];

  constructor(
    private readonly turn: Turn,
    turnBeganAt: number,
  ) {
    this.passages = passagesOf(turn.history, turnBeganAt);
  }

  /** The newest passages that fit, and always the last. */
  fit(
    model: string,
    characters: number,
  ): { messages: ModelMessage[]; size: number; recap?: string } {
    const kept: ModelMessage[][] = [];
    let size = 0;
    for (const passage of this.passages.toReversed()) {
      const messages = messagesOf(passage, model, kept.length === 0);
      const own = JSON.stringify(messages).length;
      if (kept.length > 0 && size + own > characters) break;
      kept.unshift(messages);
      size += own;
    }
    if (kept.length === this.passages.length) return { messages: kept.flat(), size };
    const plan = this.exchanges.findLast(({ result }) => result.startsWith('{"scenarios"'));
    return { messages: kept.flat(), size, recap: recapOf(this.turn, plan?.result) };
  }

  /** Errors and briefs repeat what the model itself passed in, so they vouch for no amount. */
  get amounts(): KnownAmounts {
    const known = new KnownAmounts();
    for (const { words } of this.passages) known.hear(words);
    for (const { tool, result } of this.exchanges) {
      if (tool === QUESTION_TOOL) known.hear(result);
      else if (tool !== 'gather_preferences' && !result.startsWith('{"error"')) known.read(result);
    }
    return known.read(digestOf('', JSON.stringify({ budget: this.turn.trip.budget })));
  }

  private get exchanges() {
    return this.passages.flatMap(({ steps }) => steps.flatMap(({ exchanges }) => exchanges));
  }
}
