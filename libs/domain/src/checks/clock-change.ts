import type { Entry, ZonedMoment } from '../schedule/entry.js';
import { formatDate } from '../time/calendar.js';
import { clockChangeAt, instantOf, momentAt } from '../time/moment.js';
import type { Finding } from './finding.js';
import type { Subject } from './subject.js';
import { titleOf } from '../text/wording.js';

type Edge = 'start' | 'end';

/** Each fix writes down the instant that is already assumed, so it moves nothing. */
export function* clockChanges({ entries }: Subject): Iterable<Finding> {
  for (const entry of entries) {
    for (const edge of ['start', 'end'] as const) {
      const moment = entry[edge];
      const change = moment.time && !moment.occurrence && clockChangeAt(moment);
      if (change === 'skipped') yield skipped(entry, edge);
      if (change === 'repeated') yield repeated(entry, edge);
    }
  }
}

function skipped(entry: Entry, edge: Edge): Finding {
  const real = momentAt(instantOf(entry[edge]), entry[edge].zone);
  return report(entry, edge, {
    problem: `a time that does not exist: the clocks go forward that night. It is taken as ${real.time}.`,
    label: `Use ${real.time}`,
    // A booking keeps the time that is printed on it.
    settled: entry.item.booked ? { ...entry[edge], occurrence: 'later' } : real,
  });
}

function repeated(entry: Entry, edge: Edge): Finding {
  return report(entry, edge, {
    problem:
      'a time that occurs twice: the clocks go back that night. It is taken as the first, unless you choose the second.',
    label: `Use the first ${entry[edge].time}, before the clocks go back`,
    settled: { ...entry[edge], occurrence: 'earlier' },
  });
}

function report(
  entry: Entry,
  edge: Edge,
  { problem, label, settled }: { problem: string; label: string; settled: ZonedMoment },
): Finding {
  const { date, time } = entry[edge];
  const { id, timeBasis } = entry.item;
  const changes = { [edge]: settled, ...(timeBasis && { timeBasis }) };
  return {
    code: 'clock-change',
    severity: 'warning',
    itemIds: [id],
    date,
    message: `${titleOf(entry)} ${edge}s at ${time} on ${formatDate(date)}, ${problem}`,
    fix: { label, operations: [{ type: 'update-item', itemId: id, changes }] },
  };
}
