import { hash } from 'node:crypto';
import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
} from '@nestjs/common';
import { Idempotency } from '@portolan/application';
import { Failure } from '@portolan/domain';
import type { FastifyReply } from 'fastify';
import { type Observable, from, lastValueFrom } from 'rxjs';
import { requestOf } from '../accounts/authentication.js';

@Injectable()
export class IdempotencyInterceptor implements NestInterceptor {
  constructor(private readonly idempotency: Idempotency) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const { headers, method, url, body, user } = requestOf(context);
    const key = headers['idempotency-key'];
    // A run is known again by the id of its message, and neither it nor MCP answers with plain JSON.
    if (key === undefined || method !== 'POST' || !user || /^\/api\/(copilotkit|mcp)\b/.test(url))
      return next.handle();
    if (typeof key !== 'string' || !/^[ -~]{1,200}$/.test(key)) {
      throw Failure.invalid('Idempotency-Key', 'Use 1 to 200 ASCII characters, such as a UUID.');
    }
    const fingerprint = hash('sha256', JSON.stringify([url, body]));
    const outcome = this.idempotency.once({ userId: user.id, key }, fingerprint, () =>
      lastValueFrom(next.handle()),
    );
    return from(
      outcome.then(({ reply, isRepeat }) => {
        if (isRepeat)
          context.switchToHttp().getResponse<FastifyReply>().header('idempotent-replayed', 'true');
        return reply;
      }),
    );
  }
}
