import type { Throttle, ThrottleRule } from '@portolan/ports';
import { RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import type { DataSource } from 'typeorm';

/** Counts in the database, so a restart or a second server grants no fresh attempts. */
export class PostgresThrottle implements Throttle {
  private readonly limiters = new Map<string, RateLimiterPostgres>();

  constructor(private readonly source: DataSource) {}

  async attempt(rule: ThrottleRule, key: string) {
    try {
      await this.limiterFor(rule).consume(key);
      return 0;
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      return Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
    }
  }

  async reset(rule: ThrottleRule, key: string) {
    await this.limiterFor(rule).delete(key);
  }

  private limiterFor({ name, attempts, perSeconds }: ThrottleRule): RateLimiterPostgres {
    const limiter =
      this.limiters.get(name) ??
      new RateLimiterPostgres({
        storeClient: this.source,
        storeType: 'typeorm',
        tableName: 'attempts',
        tableCreated: true,
        keyPrefix: name,
        points: attempts,
        duration: perSeconds,
      });
    this.limiters.set(name, limiter);
    return limiter;
  }
}
