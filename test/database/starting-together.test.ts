import { expect, it } from '@jest/globals';
import { scratchDatabase } from '../support/scratch-database.js';
import { inside } from './support/inside.js';

const onServer = process.env.TEST_DATABASE_URL ? it : it.skip;

const { connect } = await inside('connection');
const { PostgresChangeFeed } = await inside('changes/change-feed');
const { PostgresJobQueue } = await inside('jobs/job-queue');

onServer('makes the job queue’s tables once for servers that start together', async () => {
  await using opened = new AsyncDisposableStack();
  const { location } = opened.adopt(await scratchDatabase(), (made) => made.remove());
  const sources = await Promise.all([1, 2, 3].map(() => connect(location, opened)));
  // A connection that has made tables, as one that migrates has, is slow to hear of others' tables.
  for (const source of sources) await source.query('CREATE SCHEMA used; DROP SCHEMA used');

  const feed = opened.adopt(new PostgresChangeFeed(location.url), (open) => open.stop());
  const starts = await Promise.allSettled(
    sources.map(async (source) =>
      opened.adopt(await PostgresJobQueue.start(source, feed), (queue) => queue.stop()),
    ),
  );
  expect(starts.map(({ reason }) => reason?.message)).toEqual([undefined, undefined, undefined]);
});
