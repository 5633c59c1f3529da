import type { ClickerButton, Desk } from '@parlour/client/internal/night';
import { isShortcut } from '../../ui/use-keys.ts';

const BUTTONS: Readonly<Partial<Record<string, ClickerButton>>> = {
  PageDown: 'forward',
  ArrowRight: 'forward',
  ArrowDown: 'forward',
  PageUp: 'back',
  ArrowLeft: 'back',
  ArrowUp: 'back',
  ' ': 'space',
};

export function buttonOf(event: KeyboardEvent): ClickerButton | undefined {
  return isShortcut(event) ? undefined : BUTTONS[event.key];
}

/** No ball's name has a C, so this works in the drum's field too. */
export function openClaimOnC(desk: Desk, event: KeyboardEvent): void {
  if (event.key.toLowerCase() !== 'c' || isShortcut(event)) return;
  event.preventDefault();
  desk.openClaim();
}
