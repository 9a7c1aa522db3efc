import type { IsoDate, Item, ReplanRequest, Trip } from '@portolan/contracts';
import { DelayDialog } from '../replanning/delay-dialog';
import { ProposalDialog } from '../replanning/proposal-dialog';
import { ItemDialog } from './item-dialog';
import { MoveDialog } from './move-dialog';
import { SuggestionsDialog } from './suggestions-dialog';
import { TripDetailsDialog } from './trip-details-dialog';

/** A change to the itinerary that needs a dialog. */
export type Task =
  | { type: 'add'; date?: IsoDate }
  | { type: 'edit' | 'move' | 'delay'; item: Item }
  | { type: 'suggest'; date: IsoDate }
  | { type: 'details' }
  | { type: 'replan'; replan: ReplanRequest };

interface TaskDialogProps {
  trip: Trip;
  task: Task;
  onTask: (next: Task | undefined) => void;
}

export function TaskDialog({ trip, task, onTask }: TaskDialogProps) {
  const common = { trip, onClose: () => onTask(undefined) };
  switch (task.type) {
    case 'add':
      return <ItemDialog {...common} date={task.date} />;
    case 'edit':
      return <ItemDialog {...common} item={task.item} />;
    case 'move':
      return <MoveDialog {...common} item={task.item} />;
    case 'suggest':
      return <SuggestionsDialog {...common} date={task.date} />;
    case 'details':
      return <TripDetailsDialog {...common} />;
    case 'replan':
      return <ProposalDialog {...common} replan={task.replan} />;
    case 'delay':
      return (
        <DelayDialog
          item={task.item}
          onClose={common.onClose}
          onDelay={(minutes) =>
            onTask({ type: 'replan', replan: { type: 'delay', itemId: task.item.id, minutes } })
          }
        />
      );
  }
}
