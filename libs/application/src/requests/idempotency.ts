import { Failure } from '@portolan/domain';
import type { IdempotencyStore, RequestKey, Vault } from '@portolan/ports';

/** Does a request at most once for each key. A repeat gets the first answer. */
export class Idempotency {
  constructor(
    private readonly ports: { readonly idempotencyStore: IdempotencyStore; readonly vault: Vault },
  ) {}

  async once(
    key: RequestKey,
    fingerprint: string,
    work: () => Promise<unknown>,
  ): Promise<{ reply: unknown; isRepeat: boolean }> {
    const { idempotencyStore: store, vault } = this.ports;
    const earlier = await store.claim(key, fingerprint);
    if (earlier) {
      if (earlier.fingerprint !== fingerprint)
        throw Failure.invalid('Idempotency-Key', 'This key was used for another request.');
      const kept = earlier.reply && (await vault.open(earlier.reply, key.userId));
      if (kept) return { reply: JSON.parse(kept).reply, isRepeat: true };
      throw new Failure(
        'request.under-way',
        'A request with this key is under way, or its answer was lost. Look before you send another.',
      );
    }
    const reply = await work().catch(async (error: unknown) => {
      // A refusal has changed nothing. After any other fault that is not known, and the key stays taken.
      if (error instanceof Failure) await store.release(key);
      throw error;
    });
    // An answer may hold a token or an invitation, which the database otherwise has only as a hash.
    await store.answer(key, await vault.seal(JSON.stringify({ reply }), key.userId));
    return { reply, isRepeat: false };
  }
}
