import { useEffect, useEffectEvent } from 'react';

/** Hears every key pressed on the page, except in a dialog, a text box or a form's settings. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  const hear = useEffectEvent((event: KeyboardEvent) => {
    const isTaken = document.querySelector('dialog[open]') ?? closest(event, 'input, textarea');
    if (!isTaken) onKey(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => hear(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** Whether a key went to something that has its own use for Enter and Space. */
export function isOnControl(event: KeyboardEvent): boolean {
  return closest(event, 'a, button, summary, select') !== null;
}

function closest({ target }: KeyboardEvent, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}
