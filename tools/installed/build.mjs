import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { step } from '../processes.mjs';
import { installPackages, prepareToolchain } from '../toolchain.mjs';
import { filesIn, fingerprintOf } from './files.mjs';
import { withLock } from './lock.mjs';

/**
 * Builds what is missing, puts a recent Node on the PATH and answers with the build's folder. Each
 * version of the source has its own, so an upgrade never changes files under a running server.
 */
export async function prepareBuild({ source, cache, website }) {
  const files = filesIn(source, ['node_modules']);
  const folder = join(cache, 'builds', fingerprintOf(source, files));
  const stages = {
    source: () => files.forEach((file) => copy(join(source, file), join(folder, file))),
    server() {
      installPackages();
      build('Building the server', '@portolan/cli...');
      build('Building its atlas', '@portolan/atlas', 'bundle');
    },
    ...(website && { website: () => build('Building the website', '@portolan/web') }),
  };
  // A stage is stamped when it ends, so one that was interrupted runs again.
  const stampOf = (stage) => join(folder, `.done-${stage}`);
  const missing = () => Object.keys(stages).filter((stage) => !existsSync(stampOf(stage)));

  function catchUp() {
    prepareToolchain(join(cache, 'tools'));
    for (const stage of missing()) {
      stages[stage]();
      writeFileSync(stampOf(stage), '');
    }
  }

  // It would change which packages are installed and how the website is built.
  delete process.env.NODE_ENV;
  const callersFolder = process.cwd();
  mkdirSync(folder, { recursive: true });
  process.chdir(folder);
  if (missing().length === 0) {
    catchUp();
  } else {
    console.error(`Setting Portolan up in ${cache}. This takes a few minutes, once.`);
    await withLock(join(cache, 'setup.lock'), catchUp);
  }
  process.chdir(callersFolder);
  return folder;
}

function build(title, packages, script = 'build') {
  step(title, ['pnpm', '--filter', packages, 'run', script]);
}

/** Copies the content alone: the installed file may be read-only. */
function copy(from, to) {
  mkdirSync(dirname(to), { recursive: true });
  writeFileSync(to, readFileSync(from));
}
