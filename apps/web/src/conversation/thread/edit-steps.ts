import { type EditOutcome, TOOLS, type ToolName } from '@portolan/contracts';
import type { Entry, ToolEntry } from './history';

/**
 * Makes one entry of all the edits that one Undo takes back. It stands where the last of them did,
 * and has the id of the first, so that it stays the same card as it grows.
 */
export function mergeEditSteps(entries: readonly Entry[]): Entry[] {
  const merged = new Map<string, Entry>();
  for (const entry of entries) {
    const outcome = outcomeIn(entry);
    if (outcome?.status === 'held') continue;
    const key = outcome ? `${outcome.tripId} ${outcome.stepId}` : entry.id;
    const earlier = merged.get(key);
    merged.delete(key);
    merged.set(key, earlier?.kind === 'tool' && outcome ? extended(earlier, outcome) : entry);
  }
  return [...merged.values()];
}

function outcomeIn(entry: Entry): EditOutcome | undefined {
  if (entry.kind !== 'tool' || !entry.result) return undefined;
  if (!TOOLS[entry.call.function.name as ToolName]?.writes) return undefined;
  const result = JSON.parse(entry.result.content) as EditOutcome | { error: unknown };
  return 'error' in result ? undefined : result;
}

function extended(entry: ToolEntry, later: EditOutcome): ToolEntry {
  const { changes = [], notes = [], notePhrases = notes } = outcomeIn(entry) ?? {};
  const phrases = [...notePhrases, ...(later.notePhrases ?? later.notes)];
  const distinct = new Map([...notes, ...later.notes].map((note, index) => [note, phrases[index]]));
  const content = JSON.stringify({
    ...later,
    changes: [...changes, ...later.changes],
    notes: [...distinct.keys()],
    notePhrases: [...distinct.values()],
  });
  return { ...entry, result: entry.result && { ...entry.result, content } };
}
