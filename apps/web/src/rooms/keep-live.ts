// A browser opens at most six connections to a server, and a room's stream takes one for good. So
// a tab listens only while it can be seen, with or without the focus, or while something holds it.
import type { RoomClient } from '@parlour/client/internal/rooms';

const TICK_MS = 1000;
/** A tick this late means that the device has slept. */
const SLEEP_MS = 5000;

const holds = new EventTarget();
let holders = 0;

/** Keeps this tab listening while it is hidden, until the returned function is called. */
export function holdStream(): () => void {
  function count(change: number): void {
    holders += change;
    holds.dispatchEvent(new Event('change'));
  }
  count(1);
  return () => count(-1);
}

/** A device that slept may hold a dead stream without knowing it, so each waking starts a new one. */
export function keepLive(room: RoomClient): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const renew = (): void => (document.hidden && holders === 0 ? room.disconnect() : room.connect());
  document.addEventListener('visibilitychange', renew, { signal });
  holds.addEventListener('change', () => document.hidden && renew(), { signal });
  addEventListener('online', renew, { signal });
  // This attempt fails at once, which shows the loss long before a missed heartbeat would.
  addEventListener('offline', renew, { signal });
  // A laptop's lid, and some phones' locks, fire no event.
  let tickedAt = Date.now();
  const ticks = setInterval(() => {
    if (Date.now() - tickedAt > SLEEP_MS) renew();
    tickedAt = Date.now();
  }, TICK_MS);
  renew();
  return () => {
    listening.abort();
    clearInterval(ticks);
    room.disconnect();
  };
}
