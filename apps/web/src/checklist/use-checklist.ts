import {
  type ChecklistTask,
  Failure,
  type Operation,
  type Trip,
  applyOperations,
} from '@portolan/contracts';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { v4 as uuid } from 'uuid';
import { useErrorToast } from '../api/use-error-toast';
import { useTripChange } from '../trips/use-trip-change';
import { useToast } from '../ui/toasts';

export type Group = ChecklistTask['group'];
export type Checklist = ReturnType<typeof useChecklist>;

interface Sent {
  readonly operations: Operation[];
  /** The version that includes it, once the server has said. */
  readonly version?: number;
}

/** The checklist as it will be once the edits under way have arrived. One that fails drops out. */
export function useChecklist(trip: Trip) {
  const t = useTranslations('checklist');
  const toast = useToast();
  const onError = useErrorToast();
  const edit = useTripChange(trip.id, 'edits');
  const [sent, setSent] = useState<readonly Sent[]>([]);
  const isAhead = ({ version = Infinity }: Sent) => version > trip.version;

  async function send(operations: Operation[]): Promise<boolean> {
    const own: Sent = { operations };
    setSent((all) => [...all.filter(isAhead), own]);
    try {
      const { version } = await edit.mutateAsync({ operations });
      setSent((all) => all.map((one) => (one === own ? { operations, version } : one)));
      return true;
    } catch (error) {
      setSent((all) => all.filter((one) => one !== own));
      onError(error);
      return false;
    }
  }

  return {
    tasks: sent.filter(isAhead).reduce(foresee, trip).checklist,
    add: (group: Group, titles: readonly string[]) =>
      send(
        titles.map((title) => ({
          type: 'add-task',
          task: { id: uuid(), title, group, done: false },
        })),
      ),
    tick: ({ id }: ChecklistTask, done: boolean) =>
      send([{ type: 'update-task', taskId: id, changes: { done } }]),
    async remove({ id, title }: ChecklistTask) {
      if (await send([{ type: 'remove-task', taskId: id }])) toast(t('removed', { title }));
    },
  };
}

function foresee(trip: Trip, { operations }: Sent): Trip {
  try {
    return applyOperations(trip, operations, { newId: uuid, locate: noPlaces });
  } catch (error) {
    // The trip can arrive with the edit in it before the edit's own answer does.
    if (error instanceof Failure) return trip;
    throw error;
  }
}

function noPlaces(): never {
  throw new TypeError('A checklist has no places');
}
