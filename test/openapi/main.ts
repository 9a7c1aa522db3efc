// Rewrites the published OpenAPI document, unless that would break a program written against it.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings, startApi } from '@portolan/api';
import { freePort } from '../support/ports.ts';
import { PUBLISHED, breakingChanges, published } from './published.ts';

const DATA_DIR = mkdtempSync(join(tmpdir(), 'portolan-'));
const api = await startApi(
  readSettings({ DATA_DIR, TRAVEL_DATA: 'offline', API_PORT: String(await freePort()) }),
);
const served = await (await fetch(`${api.url}/api/openapi.json`)).json();
await api.close();
rmSync(DATA_DIR, { recursive: true });

const breaking = existsSync(PUBLISHED) ? breakingChanges(published(), served) : [];
if (breaking.length > 0) {
  console.error(['These changes would break existing programs:', ...breaking].join('\n  '));
  process.exit(1);
}
writeFileSync(PUBLISHED, `${JSON.stringify(served, null, 1)}\n`);
console.log('docs/openapi.json is up to date.');
