export interface RequestKey {
  readonly userId: string;
  readonly key: string;
}

/** What was asked under each key, and what was answered. */
export interface IdempotencyStore {
  /** Resolves to nothing if the key is now the caller's, and otherwise to what it holds. */
  claim(
    key: RequestKey,
    fingerprint: string,
  ): Promise<{ fingerprint: string; reply: string | null } | undefined>;

  answer(key: RequestKey, reply: string): Promise<void>;

  release(key: RequestKey): Promise<void>;

  removeOlderThan(time: Date): Promise<void>;
}
