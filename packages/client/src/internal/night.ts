export { BOUNCE_MS } from '../night/bounces.ts';
export {
  Desk,
  DRAW_QUESTION,
  type ClickerButton,
  type DeskDevices,
  type DeskState,
} from '../night/desk.ts';
export { CORRECTION_ADVICE, CORRECTIONS, type CorrectionVerb } from '../night/corrections.ts';
export { nameNext } from '../night/labels.ts';
export { nightOnDevice, type NightClient } from '../night/night-client.ts';
export {
  describeLength,
  inFormat,
  isProgramme,
  moveGame,
  QUICK_FORMAT,
  usualGame,
} from '../night/planning.ts';
export { MODES, PACE_SECONDS, type Mode, type Preferences } from '../night/preferences.ts';
export { formatsToPrint, moveAfterPrinting } from '../night/printing.ts';
export { followNight, movesToReplan } from '../night/replanning.ts';
