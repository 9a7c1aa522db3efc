import { randomUUID } from 'node:crypto';
import { Body, Controller, Delete, Param, Patch, Post } from '@nestjs/common';
import { type Actor, TripEditor } from '@portolan/application';
import {
  type Item,
  type ItemChanges,
  type NewItem,
  type Trip,
  itemChangesSchema,
  itemSchema,
  newItemSchema,
} from '@portolan/domain';
import { CurrentUser } from '../accounts/authentication.js';
import { Replies } from '../http/replies.js';
import { TripId } from '../http/validation.js';

@Controller('api/trips/:tripId/items')
export class ItemsController {
  constructor(private readonly editor: TripEditor) {}

  @Post()
  @Replies('Add an item', itemSchema, 201)
  async add(
    @CurrentUser() actor: Actor,
    @TripId() tripId: string,
    @Body({ schema: newItemSchema }) item: NewItem,
  ): Promise<Item> {
    const id = item.id ?? randomUUID();
    const operations = [{ type: 'add-item', item: { ...item, id } } as const];
    return itemOf(await this.editor.edit(actor, tripId, { operations }), id);
  }

  @Patch(':itemId')
  @Replies('Change an item', itemSchema)
  async update(
    @CurrentUser() actor: Actor,
    @TripId() tripId: string,
    @Param('itemId') itemId: string,
    @Body({ schema: itemChangesSchema }) changes: ItemChanges,
  ): Promise<Item> {
    const operations = [{ type: 'update-item', itemId, changes } as const];
    return itemOf(await this.editor.edit(actor, tripId, { operations }), itemId);
  }

  @Delete(':itemId')
  @Replies('Remove an item, and get it back in the reply', itemSchema)
  async remove(
    @CurrentUser() actor: Actor,
    @TripId() tripId: string,
    @Param('itemId') itemId: string,
  ): Promise<Item> {
    let before: Trip | undefined;
    await this.editor.edit(actor, tripId, {
      operations(trip) {
        before = trip;
        return [{ type: 'remove-item', itemId }];
      },
    });
    return itemOf(before, itemId);
  }
}

/** For use after an edit that would have failed without the item. */
function itemOf(trip: Trip | undefined, itemId: string): Item {
  return trip?.items.find(({ id }) => id === itemId) as Item;
}
