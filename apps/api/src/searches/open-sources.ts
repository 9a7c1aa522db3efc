import { createRequire } from 'node:module';
import { OpenSources, type SourceSettings, type Surroundings, type Trace } from '@portolan/travel';

/** The sources as the server and the command line both use them. `warn` hears of each failure. */
export function openSources(
  settings: SourceSettings,
  world: Pick<Surroundings, 'atlas' | 'estimator'>,
  warn: (line: string) => void = () => {},
): OpenSources {
  const programs = { 'hotels-mcp': createRequire(import.meta.url).resolve('@portolan/hotels-mcp') };
  const trace = ({ source, kind, status, problem, detail, ms }: Trace) => {
    if (status === 'failed' && problem !== 'paused')
      warn(`${source} ${kind} failed after ${ms} ms: ${problem}. ${detail}`);
  };
  return new OpenSources(settings, { ...world, programs, trace });
}
