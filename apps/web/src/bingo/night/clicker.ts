/** The move for each key that a presentation clicker sends. */
export const CLICKER_MOVES: Readonly<Record<string, 'call' | 'undo'>> = {
  PageDown: 'call',
  ArrowRight: 'call',
  ArrowDown: 'call',
  PageUp: 'undo',
  ArrowLeft: 'undo',
  ArrowUp: 'undo',
};

/** Whether a key belongs to a shortcut of the browser's, such as Alt+Left. */
export function isShortcut({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}
