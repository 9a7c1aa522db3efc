import { Body, Controller, Post } from '@nestjs/common';
import { type Actor, Replanner, Trips } from '@portolan/application';
import {
  type Proposal,
  type ReplanRequest,
  proposalSchema,
  replanRequestSchema,
} from '@portolan/domain';
import { CurrentUser } from '../accounts/authentication.js';
import { Disconnect } from '../http/disconnect.js';
import { Replies } from '../http/replies.js';
import { TripId } from '../http/validation.js';

@Controller('api/trips/:tripId/proposals')
export class ProposalsController {
  constructor(
    private readonly trips: Trips,
    private readonly replanner: Replanner,
  ) {}

  @Post()
  @Replies('Work out an improvement or a repair, without applying it', proposalSchema)
  async propose(
    @CurrentUser() actor: Actor,
    @TripId() tripId: string,
    @Body({ schema: replanRequestSchema }) request: ReplanRequest,
    @Disconnect() signal: AbortSignal,
  ): Promise<Proposal> {
    return this.replanner.propose(await this.trips.open(actor, tripId, 'edit'), request, signal);
  }
}
