import { problemOf } from '../api/request';
import { useErrorText } from '../api/use-error-text';

/** Sorts a refusal into what belongs under one of these fields, and what concerns the whole form. */
export function useFormErrors<Name extends string>(error: Error | null, names: readonly Name[]) {
  const errorText = useErrorText();
  const faults = problemOf(error)?.errors ?? [];
  const of = (name: Name) => faults.find(({ path }) => path === name)?.message;
  return { of, general: error && !names.some(of) ? errorText(error) : undefined };
}
