import { currentLanguage } from '@parlour/messages';
import { useEffect } from 'react';
import { BASE } from './site.ts';

/** Has the service worker, which all languages share, store this one. */
export function useOffline(): void {
  useEffect(() => {
    // Only a build has one, and a browser offers none on plain HTTP, except to localhost.
    if (process.env.NODE_ENV !== 'production' || !('serviceWorker' in navigator)) return;
    navigator.serviceWorker
      .register(`${BASE}/sw.js`)
      .then(({ installing, waiting, active }) => {
        for (const worker of [installing, waiting, active]) worker?.postMessage(currentLanguage());
      })
      // It fails where storage is forbidden or full. The page is none the worse while it is online.
      .catch(console.warn);
  }, []);
}
