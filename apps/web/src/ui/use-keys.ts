import { useEffectEvent, useLayoutEffect } from 'react';

const TAKES_KEYS = 'input:not([type=checkbox], [type=radio]),textarea,select';

/** Hears every key pressed on the page, except in a dialog or a field that takes typing. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  const hear = useEffectEvent((event: KeyboardEvent) => {
    const isTaken = document.querySelector('dialog[open]') ?? closest(event, TAKES_KEYS);
    if (!isTaken) onKey(event);
  });
  // Before the first paint: a key pressed as soon as the game shows must count.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => hear(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** Whether Enter or Space went to something with its own use for it. A link has none for Space. */
export function isOnControl(event: KeyboardEvent): boolean {
  const controls = 'button,summary,input';
  return closest(event, event.key === ' ' ? controls : `a,${controls}`) !== null;
}

/** Whether a key belongs to a shortcut of the browser's, such as Alt+Left. */
export function isShortcut(event: Pick<KeyboardEvent, 'altKey' | 'ctrlKey' | 'metaKey'>): boolean {
  return event.altKey || event.ctrlKey || event.metaKey;
}

function closest({ target }: KeyboardEvent, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}
