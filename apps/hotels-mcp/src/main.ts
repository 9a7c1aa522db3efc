#!/usr/bin/env node
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { openLog } from './log.js';
import { mockHotels } from './mock.js';
import { searchSerpApi } from './serpapi.js';
import { createServer } from './server.js';
import { readSettings } from './settings.js';

try {
  const settings = readSettings(process.env);
  const log = openLog(settings.logFile);
  log({ status: 'started', pid: process.pid, mock: settings.mock });
  const server = createServer({
    mock: settings.mock,
    find: settings.mock ? mockHotels : (search, signal) => searchSerpApi(search, settings, signal),
    log,
  });
  await server.connect(new StdioServerTransport());
} catch (error) {
  // Standard output belongs to the protocol.
  console.error((error as Error).message);
  process.exitCode = 1;
}
