export {
  BOUNCE_MS,
  Caller,
  PACE_SECONDS,
  type CallersTable,
  type Clock,
  type Pace,
} from '../night/caller.ts';
export { describeLength, inFormat, moveGame, usualGame } from '../night/planning.ts';
export { formatsToPrint, moveAfterPrinting } from '../night/printing.ts';
export { spokenCall } from '../night/speech.ts';
