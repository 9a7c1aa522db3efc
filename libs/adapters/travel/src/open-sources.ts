import type { SourceProblem, SourceReport } from '@portolan/contracts';
import type {
  Answer,
  Atlas,
  Estimator,
  Query,
  SearchKind,
  SearchOptions,
  TravelSources,
} from '@portolan/ports';
import type { SourceSettings } from './choose-sources.js';
import { GuardedSource } from './reliability/guarded-source.js';
import { Line } from './reliability/line.js';
import { SourceError } from './reliability/source-error.js';
import type { Source } from './source.js';

const PRODUCT = 'Portolan/0.1';

/** One search of one source. It holds nothing that was asked, and no address. */
export interface Trace {
  readonly source: string;
  readonly kind: SearchKind;
  readonly status: SourceReport['status'];
  readonly problem?: SourceProblem;
  /** For the operator's log alone. */
  readonly detail?: string;
  readonly ms: number;
}

export interface Surroundings {
  readonly atlas: Atlas;
  readonly estimator: Estimator;
  /** The script behind each `Source.program`, by name. */
  readonly programs?: Readonly<Record<string, string>>;
  readonly trace?: (trace: Trace) => void;
}

/** The sources that are switched on, each behind the same guard. Nothing connects until asked. */
export class OpenSources implements TravelSources {
  private readonly guarded: GuardedSource[];

  constructor(
    private readonly settings: SourceSettings,
    private readonly surroundings: Surroundings,
  ) {
    const { contact, environment } = settings;
    const userAgent = `${PRODUCT} (self-hosted travel planner${contact ? `; ${contact}` : ''})`;
    this.guarded = settings.on.map(({ source, url }) => {
      const script = source.program && surroundings.programs?.[source.program.name];
      const line = new Line(source, { url, userAgent, isAnonymous: !contact, script, environment });
      return new GuardedSource(source, line, surroundings);
    });
  }

  async search<Kind extends SearchKind>(kind: Kind, query: Query<Kind>, options: SearchOptions) {
    const answers = this.guarded
      .filter(({ source }) => source.searches[kind])
      .map((guarded) => this.answerOf(guarded, kind, query, options));
    const off = this.settings.off
      .filter(({ searches }) => searches[kind])
      .map(({ name, title }): Answer<Kind> => ({
        report: { name, title, status: 'off' },
        rows: [],
      }));
    return [...(await Promise.all(answers)), ...off];
  }

  serves(kind: SearchKind): boolean {
    return this.guarded.some(({ source }) => source.searches[kind]);
  }

  async close(): Promise<void> {
    await Promise.all(this.guarded.map((guarded) => guarded.close()));
  }

  private async answerOf<Kind extends SearchKind>(
    guarded: GuardedSource,
    kind: Kind,
    query: Query<Kind>,
    options: SearchOptions,
  ): Promise<Answer<Kind>> {
    const began = performance.now();
    const finish = (
      { name, title, credit }: Source,
      outcome: Pick<Trace, 'status' | 'problem' | 'detail'>,
    ) => {
      const { status, problem } = outcome;
      this.surroundings.trace?.({
        source: name,
        kind,
        ...outcome,
        ms: Math.round(performance.now() - began),
      });
      return { name, title, status, ...(problem ? { problem } : { credit }) };
    };
    try {
      const rows = await guarded.search(kind, query, options);
      return { report: finish(guarded.source, { status: rows.length > 0 ? 'ok' : 'empty' }), rows };
    } catch (error) {
      const { problem, message: detail } = SourceError.from(error);
      return { report: finish(guarded.source, { status: 'failed', problem, detail }), rows: [] };
    }
  }
}
