// Going full screen leaves the focus in the projector's window, so a clicker's keys arrive there.
// They are handed to the window that opened it. A projector on another device has none, and only shows.
import { fieldsOf } from '@parlour/engine';
import { useEffect } from 'react';
import { CLICKER_MOVES, isShortcut } from '../../bingo/night/clicker.ts';
import { useKeys } from '../../ui/use-keys.ts';

/** In the projector's window, sends the clicker's keys to the host's. */
export function useSendClicks(): void {
  useKeys((event) => {
    const { key, repeat } = event;
    const host = window.opener as Window | null;
    if (!host || repeat || isShortcut(event) || !(key === ' ' || key in CLICKER_MOVES)) return;
    event.preventDefault();
    host.postMessage({ clicker: key }, location.origin);
  });
}

/** In the host's window, presses the keys that its projector sends. */
export function useHearClicks(): void {
  useEffect(() => {
    function hear({ origin, data }: MessageEvent): void {
      const { clicker: key } = fieldsOf(data);
      if (origin === location.origin && typeof key === 'string')
        dispatchEvent(new KeyboardEvent('keydown', { key }));
    }
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  }, []);
}
