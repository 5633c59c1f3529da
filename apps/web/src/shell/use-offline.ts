import { useEffect } from 'react';
import { BASE } from './site.ts';

export function useOffline(): void {
  useEffect(() => {
    // Only a build has one, and a browser offers none on plain HTTP, except to localhost.
    if (process.env.NODE_ENV !== 'production' || !('serviceWorker' in navigator)) return;
    // It fails where storage is forbidden or full. The page is none the worse while it is online.
    navigator.serviceWorker.register(`${BASE}/sw.js`).catch(console.warn);
  }, []);
}
