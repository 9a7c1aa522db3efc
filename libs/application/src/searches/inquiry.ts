import type { SearchStatus, SourceReport } from '@portolan/contracts';
import type { Query, Row, SearchKind, SearchOptions, TravelSources } from '@portolan/ports';

export interface InquiryOptions extends Omit<SearchOptions, 'giveUp'> {
  /** For all its searches together. */
  readonly seconds?: number;
  readonly signal?: AbortSignal;
}

/** Under the 30 seconds after which the website's proxy cuts a silent request. */
const USUAL_SECONDS = 25;

/** For planning from estimates alone. */
export const NO_SOURCES: TravelSources = { search: async () => [], serves: () => false };

/** The searches behind one answer. They share a time limit, and each source gets one report. */
export class Inquiry {
  private readonly reports: SourceReport[] = [];
  private readonly asides: SourceReport[] = [];
  private readonly giveUp: AbortSignal;

  constructor(
    private readonly travelSources: TravelSources,
    private readonly options: InquiryOptions = {},
  ) {
    const { seconds = USUAL_SECONDS, signal } = options;
    this.giveUp = AbortSignal.any([
      AbortSignal.timeout(seconds * 1000),
      ...(signal ? [signal] : []),
    ]);
  }

  async ask<Kind extends SearchKind>(
    kind: Kind,
    query: Query<Kind>,
  ): Promise<{ rows: Row<Kind>[]; status: SearchStatus }> {
    const { signal, fresh, background } = this.options;
    const answers = await this.travelSources.search(kind, query, {
      giveUp: this.giveUp,
      fresh,
      background,
    });
    signal?.throwIfAborted();
    const reports = answers.map(({ report }) => report);
    const rows = answers.flatMap((answer) => answer.rows);
    this.reports.push(...reports);
    return { rows, status: statusOf(rows, reports) };
  }

  /** For a source that needs no asking, such as the guide. */
  note(report: SourceReport): void {
    this.reports.push(report);
  }

  /** For work on the side, which is reported but does not decide the outcome. */
  aside(reports: readonly SourceReport[]): void {
    this.asides.push(...reports);
  }

  get sources(): SourceReport[] {
    return mergeReports([...this.reports, ...this.asides]);
  }

  /** Whether a source was asked, and failed or had nothing. */
  cameUpShort(shown: readonly unknown[]): boolean {
    return ['failed', 'empty'].includes(statusOf(shown, this.reports));
  }

  outcome(shown: readonly unknown[]): { status: SearchStatus; sources: SourceReport[] } {
    return { status: statusOf(shown, this.reports), sources: this.sources };
  }
}

/** A source with some answers and some failures is `ok`, and keeps the problem. */
export function mergeReports(reports: readonly SourceReport[]): SourceReport[] {
  const byName = Map.groupBy(reports, ({ name }) => name);
  return [...byName.keys()].sort().flatMap((name) => {
    const own = byName.get(name) ?? [];
    const having = (status: SearchStatus) => own.find((report) => report.status === status);
    const telling = having('ok') ?? having('failed') ?? having('empty') ?? having('off');
    // The breaker's pause is only the echo of an earlier problem.
    const problems = own.flatMap(({ problem }) => problem ?? []);
    const problem = problems.find((one) => one !== 'paused') ?? problems[0];
    return telling ? { ...telling, ...(problem && { problem }) } : [];
  });
}

/** Nothing is `empty` while a source that might have had something has failed. */
function statusOf(rows: readonly unknown[], reports: readonly SourceReport[]): SearchStatus {
  if (rows.length > 0) return 'ok';
  if (reports.some(({ status }) => status === 'failed')) return 'failed';
  return reports.some(({ status }) => status !== 'off') ? 'empty' : 'off';
}
