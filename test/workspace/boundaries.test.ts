import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from '@jest/globals';

const root = join(import.meta.dirname, '../..');

// Through the real lint command, because the rule silently passes when Nx has no project graph.
function lint(file, source) {
  const args = ['tools/run.mjs', 'lint', '--stdin', '--stdin-filename', file];
  return spawnSync(process.execPath, args, { cwd: root, input: source, encoding: 'utf8' });
}

it.each([
  ['libs/application/src/index.ts', '@portolan/postgres'],
  ['apps/web/src/proxy.ts', '@portolan/application'],
])('fails lint when %s imports %s', (file, library) => {
  const { status, stdout } = lint(file, `export * from '${library}';\n`);
  expect(stdout).toContain('can only depend on libs tagged');
  expect(status).toBe(1);
});
