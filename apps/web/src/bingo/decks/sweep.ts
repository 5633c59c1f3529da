import { createStore, values } from 'idb-keyval';
import { listVisits } from '../../rooms/visits.ts';
import { ageOfMedia, listMedia, removeMedia } from './media.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
/** Well past the time for which a server keeps a quiet room open. */
const ROOM_MS = 30 * DAY_MS;

const MEDIA_IDS = /[0-9a-f]{32}\.[a-z0-9]{2,4}/g;

/**
 * Frees the pictures and songs that nothing in this browser names: no deck, version, night, race or
 * draft. One that is not among `released` gets a day, since another window may be adding it.
 */
export async function sweepMedia(released: readonly string[] = []): Promise<void> {
  try {
    const kept = await listMedia();
    if (kept.length === 0 || (await isHostingRoom())) return;
    // Every save is searched as text, so that a kind of save that is added later is safe too.
    const saves = await values<string>(createStore('parlour', 'saves'));
    const texts = [...saves, ...Object.values<string>(localStorage)];
    const named = new Set(texts.flatMap((text) => text.match(MEDIA_IDS) ?? []));
    const old: string[] = [];
    for (const id of kept.filter((id) => !named.has(id))) {
      if (released.includes(id) || (await ageOfMedia(id)) > DAY_MS) old.push(id);
    }
    await removeMedia(old);
  } catch (error) {
    // They stay until the next time.
    console.warn(error);
  }
}

/** A room's decks are on its server, but their files are here. */
async function isHostingRoom(): Promise<boolean> {
  return (await listVisits()).some(
    ({ game, isHost, closed, at }) =>
      game === 'bingo' && isHost && !closed && Date.now() - Date.parse(at) < ROOM_MS,
  );
}
