import { useEffect } from 'react';

export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go whenever the page is hidden, and may refuse on a low battery.
    function hold(): void {
      if (!document.hidden) held = navigator.wakeLock.request().catch(() => undefined);
    }
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void held?.then((lock) => lock?.release());
    };
  }, [isWanted]);
}
