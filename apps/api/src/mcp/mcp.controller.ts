import { Controller, Delete, Get, Logger, Post, Req, Res } from '@nestjs/common';
import { ApiExcludeEndpoint } from '@nestjs/swagger';
import { type Actor, RemoteTools } from '@portolan/application';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { CurrentUser } from '../accounts/authentication.js';
import { ChangesNothing } from '../accounts/token-scope.js';
import { Downloads } from '../http/download.js';
import { Costly } from '../http/rate-limits.js';

@Controller('api/mcp')
export class McpController {
  constructor(private readonly tools: RemoteTools) {}

  /** A read-only token is offered only the tools that change nothing. */
  @Post()
  @Costly()
  @ChangesNothing()
  @Downloads(
    'Speak MCP over streamable HTTP, with no session',
    'application/json',
    'text/event-stream',
  )
  async speak(
    @CurrentUser() actor: Actor,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { serveMcp } = await import('./mcp-server.js');
    await serveMcp(
      { actor, tools: this.tools, reportFault: (fault) => new Logger('MCP').error(fault) },
      request,
      reply,
    );
  }

  /** The protocol's way of saying that the server starts no streams and keeps no sessions. */
  @Get()
  @ApiExcludeEndpoint()
  listen(@Res() reply: FastifyReply) {
    return reply.status(405).header('allow', 'POST').send();
  }

  @Delete()
  @ApiExcludeEndpoint()
  @ChangesNothing()
  leave(@Res() reply: FastifyReply) {
    return this.listen(reply);
  }
}
