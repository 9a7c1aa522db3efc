import { Controller, Get, Inject, ServiceUnavailableException } from '@nestjs/common';
import type { Database } from '@portolan/postgres';
import { z } from 'zod';
import { Public } from '../accounts/authentication.js';
import { Replies } from '../http/replies.js';
import { DATABASE } from '../http/tokens.js';

@Controller('health')
export class HealthController {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  @Public()
  @Get()
  @Replies('Learn whether the server is ready', z.object({ status: z.literal('ok') }))
  async health(): Promise<{ status: 'ok' }> {
    if (await this.database.isReachable()) return { status: 'ok' };
    throw new ServiceUnavailableException('The database does not answer.');
  }
}
