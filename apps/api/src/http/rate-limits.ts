import {
  type CanActivate,
  type ExecutionContext,
  Inject,
  Injectable,
  SetMetadata,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { Throttled } from '@portolan/domain';
import type { Throttle } from '@portolan/ports';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { requestOf } from '../accounts/authentication.js';
import type { Settings } from '../settings/settings.js';
import { SETTINGS, THROTTLE } from './tokens.js';

const COSTLY = Symbol('costly');
const COSTLY_RULE = { name: 'costly', attempts: 120, perSeconds: 60 };
const ANY_PER_MINUTE = 3000;

/** For a route that plans, reads a file, or asks a source or a model. */
export const Costly = () => SetMetadata(COSTLY, true);

/** Costly requests are counted in the database. Counting the cheap ones there would double their cost. */
@Injectable()
export class RateGuard implements CanActivate {
  private readonly any = new RateLimiterMemory({ points: ANY_PER_MINUTE, duration: 60 });

  constructor(
    private readonly reflector: Reflector,
    @Inject(THROTTLE) private readonly throttle: Throttle,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const { user } = requestOf(context);
    if (!user || !this.settings.rateLimits) return true;
    const isCostly = this.reflector.get(COSTLY, context.getHandler());
    const seconds =
      (await this.any.consume(user.id).then(
        () => 0,
        ({ msBeforeNext }: RateLimiterRes) => Math.ceil(msBeforeNext / 1000),
      )) || (isCostly ? await this.throttle.attempt(COSTLY_RULE, user.id) : 0);
    if (seconds > 0)
      throw new Throttled(
        `Too many requests. Try again in ${seconds} s.`,
        seconds,
        'request.throttled',
      );
    return true;
  }
}
