import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

/**
 * One process at a time does the work. The lock holds its owner's id, since the work blocks the
 * event loop and so cannot keep a lock fresh by touching it.
 */
export async function withLock(file, work) {
  if (!take(file)) {
    console.error(`Waiting for another Portolan. If there is none, delete ${file}.`);
    while (!take(file)) await setTimeout(1000);
  }
  try {
    work();
  } finally {
    rmSync(file, { force: true });
  }
}

function take(file) {
  try {
    if (hasEnded(Number(readFileSync(file, 'utf8')))) rmSync(file);
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
  }
  try {
    writeFileSync(file, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
    return false;
  }
}

function hasEnded(pid) {
  // A restarted container gives the same id again.
  if (pid === process.pid) return true;
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return error.code === 'ESRCH';
  }
}
