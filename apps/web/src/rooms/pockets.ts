import { loadPocket, savePocket, type Pass, type Pocket } from '@parlour/client/internal/rooms';
import { browserStore } from '@parlour/client';

/** A seat's pocket, and the way to change it. */
export interface Keeping {
  readonly pocket: Pocket;
  readonly change: (update: (pocket: Pocket) => Pocket) => void;
}

/** By code, the pockets that the browser would not store. They last until the page is reloaded. */
const unsaved = new Map<string, Pocket>();

let saving: Promise<unknown> = Promise.resolve();

/** The audience's pass to a room on the server that this page came from. */
export function passTo(code: string): Pass {
  return { origin: location.origin, code };
}

/** This browser's pocket for a room, if it has a seat there. */
export async function findPocket(code: string): Promise<Pocket | undefined> {
  await saving;
  return unsaved.get(code) ?? loadPocket(browserStore, passTo(code));
}

/** Stores a pocket after those before it, and tells whether it will outlast a reload. */
export function keepPocket(code: string, pocket: Pocket): Promise<boolean> {
  const saved = saving.then(async () => {
    const isSaved = await savePocket(browserStore, passTo(code), pocket);
    if (isSaved) unsaved.delete(code);
    else unsaved.set(code, pocket);
    return isSaved;
  });
  saving = saved;
  return saved;
}
