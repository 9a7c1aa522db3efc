import { setTimeout as sleep } from 'node:timers/promises';

/** Only catches a hang. */
const PATIENCE_MS = 60_000;

/** Resolves to what `check` does, once it no longer throws. */
export async function eventually(check) {
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > giveUpAt) throw error;
      await sleep(100);
    }
  }
}
