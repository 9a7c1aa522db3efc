import type { Operation, Trip } from '@portolan/contracts';
import { useErrorText } from '../api/use-error-text';
import { useTripChange } from './use-trip-change';

/** For a dialog that makes one edit: it closes on success, and on failure keeps what was typed. */
export function useEdit(trip: Pick<Trip, 'id' | 'version'>, onDone: () => void) {
  const errorText = useErrorText();
  const edit = useTripChange(trip.id, 'edits');
  return {
    apply: (operations: Operation[], version = trip.version) =>
      edit.mutate({ operations, version }, { onSuccess: onDone }),
    busy: edit.isPending,
    error: edit.error && errorText(edit.error),
  };
}
