import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { openSources } from '@portolan/api/sources';
import { chooseSources } from '@portolan/travel';
import { CASES, UNUSED, world } from './cases.ts';
import { startReplay } from './replay.ts';

const [given] = process.argv.slice(2);
const folder =
  given &&
  [join(resolve(given), 'samples'), resolve(given)].find((path) => existsSync(join(path, 'kiwi')));
if (!folder) {
  console.error(
    `${given ? `There are no recorded replies in ${given}.` : 'Usage: npm run conformance -- <folder>.'} ` +
      'The recordings belong to their publishers and do not come with Portolan. Nothing was checked.',
  );
  process.exit(1);
}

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
console.log(`${CASES.length - failures} of ${CASES.length} recordings are read as they should be.`);
process.exitCode = failures > 0 ? 1 : 0;
