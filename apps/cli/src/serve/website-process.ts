import { once } from 'node:events';
import { type RequestListener, createServer } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';

type CreateNext = (options: { dir: string; hostname: string; port: number }) => {
  prepare(): Promise<void>;
  getRequestHandler(): RequestListener;
};

// It holds no data, and lives exactly as long as its parent, even if that is killed.
const leaveToParent = () => {};
process.on('SIGINT', leaveToParent).on('SIGTERM', leaveToParent);
process.on('disconnect', () => process.exit());

const [hostname = '', port] = process.argv.slice(2);
const dir = join(import.meta.dirname, '../../../web');
const createNext: CreateNext = createRequire(join(dir, 'package.json'))('next');
const website = createNext({ dir, hostname, port: Number(port) });
await website.prepare();
await once(createServer(website.getRequestHandler()).listen(Number(port), hostname), 'listening');
process.send?.('ready');
