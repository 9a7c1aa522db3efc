import { runService } from './run-service.js';
import { readSettings } from './settings/settings.js';
import { startApi } from './start.js';

await runService(async () => {
  const api = await startApi(readSettings(process.env));
  console.log(`The API is ready at ${api.url}`);
  return api;
});
