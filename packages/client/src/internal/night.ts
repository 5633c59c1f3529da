export {
  BOUNCE_MS,
  Desk,
  type ClickerButton,
  type DeskDevices,
  type DeskState,
} from '../night/desk.ts';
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
export { spokenCall } from '../night/speech.ts';
