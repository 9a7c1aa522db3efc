import { hash, randomBytes } from 'node:crypto';
import type { Pass } from '@portolan/ports';

export const SECONDS_PER_DAY = 86_400;

export function randomSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** A random secret to hand out once, and what to keep of it. */
export function issueSecret(now: Date, validDays: number): { secret: string; pass: Pass } {
  const secret = randomSecret();
  const expiresAt = new Date(now.getTime() + validDays * SECONDS_PER_DAY * 1000);
  return { secret, pass: { hash: hashOf(secret), expiresAt } };
}

/** A fast hash is enough for 256 random bits. */
export function hashOf(secret: string): string {
  return hash('sha256', secret);
}
