import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { openSources } from '@portolan/api/sources';
import { chooseSources } from '@portolan/travel';
import { CASES, UNUSED, world } from './cases.ts';
import { startReplay } from './replay.ts';

/** Whether each source's recorded replies are read as they should be. */
export async function checkRecordings(folder: string): Promise<boolean> {
  const replay = await startReplay();
  let failures = 0;
  for (const { file, source, kind, query, check, ...serving } of CASES) {
    const settings = chooseSources(replay.environmentFor(source));
    const sources = openSources(settings, world);
    try {
      const recording = readFileSync(join(folder, file), 'utf8');
      replay.serve(recording, serving);
      const [{ report, rows }] = await sources.search(kind, query, {
        giveUp: AbortSignal.timeout(20_000),
      });
      check(
        { ...report, rows },
        {
          recording,
          requests: replay.requests,
          read: (other) => readFileSync(join(folder, other), 'utf8'),
        },
      );
      console.log(`ok    ${file}: ${report.problem ?? report.status}, ${rows.length} rows`);
    } catch (error) {
      failures++;
      console.log(`FAIL  ${file}: ${error.message}`);
    } finally {
      await sources.close();
    }
  }
  replay.close();

  const checked = new Set(CASES.map(({ file }) => file));
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.(json|txt|html)$/.test(file),
  );
  for (const file of files.filter((name) => !checked.has(name)).sort()) {
    console.log(`skip  ${file}: ${UNUSED[file] ?? 'no case reads it'}`);
  }
  console.log(
    `${CASES.length - failures} of ${CASES.length} recordings are read as they should be.`,
  );
  return failures === 0;
}
