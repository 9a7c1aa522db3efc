import { addDays, openIntervals } from '@portolan/domain';
import { type BenchmarkOptions, type BenchmarkResult, readRows } from './benchmark.ts';

type Span = readonly [from: number, to: number];

interface Row {
  readonly id: string;
  readonly city: keyof typeof CITIES;
  readonly value: string;
  readonly status: string;
  /** The reference reading, by Monday, in minutes from that Monday's midnight. */
  readonly weeks: Record<string, { open: Span[]; unknown: Span[] }> | null;
}

const CITIES = {
  Helsinki: { lat: 60.17, lon: 24.94, zone: 'Europe/Helsinki', countryCode: 'FI' },
  Munich: { lat: 48.14, lon: 11.58, zone: 'Europe/Berlin', countryCode: 'DE' },
  Monaco: { lat: 43.74, lon: 7.42, zone: 'Europe/Monaco', countryCode: 'MC' },
};

/** The data set's two weeks, which hold no public holiday in any of its cities. */
const MONDAYS = ['2026-01-12', '2026-07-20'];
const HOLIDAYS = { FI: [], DE: [], MC: [] };
const DAY = 1440;

/** One answer for each of the fourteen days. Null is unknown. */
function read({ city, value }: Pick<Row, 'city' | 'value'>) {
  const context = { place: { name: city, ...CITIES[city] }, holidays: HOLIDAYS };
  return MONDAYS.flatMap((monday) =>
    Array.from(
      { length: 7 },
      (_, day) => openIntervals(value, addDays(monday, day), context) ?? null,
    ),
  );
}

/** The reference's open times for the same fourteen days. */
function referenceDays(weeks: NonNullable<Row['weeks']>): Span[][] {
  return MONDAYS.flatMap((monday) =>
    Array.from({ length: 7 }, (_, day) =>
      (weeks[monday]?.open ?? [])
        .map(([from, to]): Span => [Math.max(from - day * DAY, 0), Math.min(to - day * DAY, DAY)])
        .filter(([from, to]) => from < to),
    ),
  );
}

function judge(row: Row) {
  try {
    const days = read(row);
    const reference = row.weeks && referenceDays(row.weeks);
    const differs = (open: unknown, day: number) =>
      open && reference && JSON.stringify(open) !== JSON.stringify(reference[day]);
    if (days.some(differs)) return { outcome: 'differs', days } as const;
    if (!days.includes(null)) return { outcome: 'read', days } as const;
    return { outcome: days.some(Boolean) ? 'partlyUnknown' : 'unknown', days } as const;
  } catch {
    return { outcome: 'crashed' } as const;
  }
}

/** Reads real OpenStreetMap hours. Run it under several values of TZ: the answers must not change. */
export default function osmOpeningHours({ folder }: BenchmarkOptions): BenchmarkResult {
  const answers = readRows<Row>(folder, 'values.jsonl').map((row) => ({
    id: row.id,
    status: row.status,
    ...judge(row),
  }));
  const byStatus = [...Map.groupBy(answers, ({ status }) => status)].map(([status, rows]) => {
    const counts = { read: 0, partlyUnknown: 0, unknown: 0, differs: 0, crashed: 0 };
    for (const { outcome } of rows) counts[outcome]++;
    return [status, { rows: rows.length, ...counts }] as const;
  });
  return { answers, summary: Object.fromEntries(byStatus) };
}
