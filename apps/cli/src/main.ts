#!/usr/bin/env node
import { Command } from 'commander';

// Each command loads its own code, so that planning does not wait for the server's.
const program = new Command('portolan')
  .description('Whole trips, priced and checked.')
  .showHelpAfterError();

program
  .command('serve')
  .description('serve the website and the API; settings come from the environment')
  .action(async () => (await import('./serve/serve.js')).serve());

program
  .command('plan')
  .description('plan a trip and print the scenarios; needs no server')
  .argument('<request...>', 'such as "10 days in Portugal in May from Berlin, two adults"')
  .option('--json', 'print what POST /api/plans answers')
  .option('--today <date>', 'read the request as if today were this date, such as 2027-01-15')
  .action(async (words: string[], options: { json?: boolean; today?: string }) =>
    (await import('./plan/plan.js')).plan(words.join(' '), options),
  );

await program.parseAsync();
