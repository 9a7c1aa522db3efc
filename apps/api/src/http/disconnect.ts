import { createParamDecorator } from '@nestjs/common';
import type { FastifyReply } from 'fastify';

/** A signal that aborts when the client goes away, so that nobody waits behind its work. */
export const Disconnect = createParamDecorator((_, context): AbortSignal => {
  const controller = new AbortController();
  const reply = context.switchToHttp().getResponse<FastifyReply>();
  reply.raw.once('close', () => controller.abort());
  return controller.signal;
});
