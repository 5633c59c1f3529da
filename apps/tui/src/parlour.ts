#!/usr/bin/env node
import { t } from '@parlour/messages';
import { crash } from './cli/crash.ts';
import { run } from './cli/run.ts';

import { COMMANDS } from './commands.ts';

// A reader that has seen enough, such as `head`, closes the pipe: that is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    // Few commands need the system's errors, and they are slow to load.
    void import('./cli/system-error.ts').then(({ causeOf }) => {
      console.error(t('terminal.cli.output-failed', { cause: causeOf(error) }));
      process.exit(2);
    });
  });
}

process.on('uncaughtException', crash);

await run(COMMANDS, process.argv.slice(2));
