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

/** In a field, a key that can move the caret or add to the text does that instead. */
export function buttonInField(event: KeyboardEvent, text: string): ClickerButton | undefined {
  const isEditing = text !== '' && ['ArrowLeft', ' '].includes(event.key);
  const { selectionStart } = event.target as HTMLInputElement;
  const isMoving = event.key === 'ArrowRight' && selectionStart !== text.length;
  return isEditing || isMoving ? undefined : buttonOf(event);
}

/** No ball's name has a C, so this works in a drum's field too, though not in a hat's. */
export function openClaimOnC(desk: Desk, event: KeyboardEvent): void {
  if (event.key.toLowerCase() !== 'c' || isShortcut(event)) return;
  event.preventDefault();
  desk.claims.open();
}
