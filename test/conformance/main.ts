import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { checkRecordings } from './recordings.ts';
import { auditAtlas } from './world/audit.ts';

const [given] = process.argv.slice(2);
const holding = (name: string) =>
  given &&
  ['', 'samples', 'world']
    .map((sub) => resolve(given, sub))
    .find((path) => existsSync(join(path, name)));
const [recordings, tables] = [holding('kiwi'), holding('direct-flights.csv')];
if (!recordings && !tables) {
  console.error(
    `${given ? `There are no recorded replies or reference tables in ${given}.` : 'Usage: npm run conformance -- <folder>.'} ` +
      'They belong to their publishers and do not come with Portolan. Nothing was checked.',
  );
  process.exit(1);
}

const results = [
  !recordings || (await checkRecordings(recordings)),
  !tables || (await auditAtlas(tables)),
];
process.exitCode = results.every(Boolean) ? 0 : 1;
