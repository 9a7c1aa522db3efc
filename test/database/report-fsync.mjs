// Preloaded into every thread: prints a line for each real fsync.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { fsyncSync } = fs;
fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  fs.writeSync(1, 'fsync\n');
};
syncBuiltinESMExports();
