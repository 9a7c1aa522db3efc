import { Body, Controller, Delete, Get, Patch, Post, Query } from '@nestjs/common';
import { type Actor, TripEditor, Trips } from '@portolan/application';
import {
  type EditRequest,
  type NewTrip,
  type PageQuery,
  type TripChanges,
  type TripPage,
  type TripView,
  editRequestSchema,
  newTripSchema,
  pageQuerySchema,
  tripChangesSchema,
  tripPageSchema,
  tripViewSchema,
} from '@portolan/contracts';
import { CurrentUser } from '../accounts/authentication.js';
import { Replies } from '../http/replies.js';
import { TripId } from '../http/validation.js';

@Controller('api/trips')
export class TripsController {
  constructor(
    private readonly trips: Trips,
    private readonly editor: TripEditor,
  ) {}

  @Get()
  @Replies('List your trips', tripPageSchema)
  list(
    @CurrentUser() actor: Actor,
    @Query({ schema: pageQuerySchema }) page: PageQuery,
  ): Promise<TripPage> {
    return this.trips.list(actor, page);
  }

  @Post()
  @Replies('Create a trip', tripViewSchema, 201)
  create(
    @CurrentUser() actor: Actor,
    @Body({ schema: newTripSchema }) trip: NewTrip,
  ): Promise<TripView> {
    return this.trips.create(actor, trip);
  }

  @Get(':tripId')
  @Replies('Open a trip, with its cost, stress and findings', tripViewSchema)
  open(@CurrentUser() actor: Actor, @TripId() tripId: string): Promise<TripView> {
    return this.trips.open(actor, tripId);
  }

  @Patch(':tripId')
  @Replies('Change the name, dates, currency or budget', tripViewSchema)
  update(
    @CurrentUser() actor: Actor,
    @TripId() tripId: string,
    @Body({ schema: tripChangesSchema }) changes: TripChanges,
  ): Promise<TripView> {
    return this.editor.edit(actor, tripId, { operations: [{ type: 'update-trip', changes }] });
  }

  @Delete(':tripId')
  @Replies('Delete a trip and its conversations')
  remove(@CurrentUser() actor: Actor, @TripId() tripId: string): Promise<void> {
    return this.trips.remove(actor, tripId);
  }

  @Post(':tripId/edits')
  @Replies('Apply several operations as one change', tripViewSchema)
  edit(
    @CurrentUser() actor: Actor,
    @TripId() tripId: string,
    @Body({ schema: editRequestSchema }) edit: EditRequest,
  ): Promise<TripView> {
    return this.editor.edit(actor, tripId, edit);
  }

  @Post(':tripId/undo')
  @Replies('Take back your latest change', tripViewSchema)
  undo(@CurrentUser() actor: Actor, @TripId() tripId: string): Promise<TripView> {
    return this.editor.undo(actor, tripId);
  }
}
