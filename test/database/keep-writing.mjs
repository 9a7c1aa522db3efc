// Writes to an embedded database until it is killed, and prints each acknowledgement.
import { randomUUID } from 'node:crypto';
import { writeSync } from 'node:fs';
import { openDatabase } from '@portolan/postgres';

const { stores } = await openDatabase({ dataDir: process.argv[2] });
for (let count = 1; ; count++) {
  await stores.accountStore.add(
    { id: randomUUID(), email: `${count}@example.com`, name: 'Tester', passwordHash: 'x' },
    { needsInvitation: false, now: new Date() },
  );
  writeSync(1, `saved ${count}\n`);
}
