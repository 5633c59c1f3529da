import { t } from '@parlour/messages';

/** `EX_SOFTWARE` of sysexits.h. Node's own 1 would read as a well-formed "no". */
const CRASH_EXIT_CODE = 70;

/** Ends the program over a fault of its own, with the stack trace on stderr. */
export function crash(error: unknown): never {
  // As the last listener this runs after a screen has given the terminal back, and stays in sight.
  process.on('exit', () => console.error(`${t('terminal.cli.crash')}\n`, error));
  process.exit(CRASH_EXIT_CODE);
}
