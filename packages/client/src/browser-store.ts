import type { Store } from '@parlour/engine';
import { t } from '@parlour/messages';
import { createStore, get, promisifyRequest } from 'idb-keyval';

const saves = createStore('parlour', 'saves');

// One object both ways, so that a tab does not hear itself. Opened late: it would keep Node running.
let changes: BroadcastChannel | undefined;
const channel = (): BroadcastChannel => (changes ??= new BroadcastChannel('parlour/saves'));

/** Reads a key and acts on its text in one transaction, so that no other tab can come between. */
function change<Outcome>(
  key: string,
  act: (text: string | undefined, store: IDBObjectStore) => Outcome,
): Promise<Outcome> {
  return saves('readwrite', async (store) => {
    const outcome = act(await promisifyRequest(store.get(key) as IDBRequest<string>), store);
    await promisifyRequest(store.transaction);
    channel().postMessage(key);
    return outcome;
  });
}

// Blocked storage throws at once, which `async` makes a rejection.
/** Keeps saves in this browser's IndexedDB, in the database `parlour`. */
export const browserStore: Store = {
  list: async (folder) =>
    saves('readonly', async (store) => {
      const range = IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`);
      const [keys, texts] = await Promise.all([
        promisifyRequest(store.getAllKeys(range)),
        promisifyRequest(store.getAll(range) as IDBRequest<string[]>),
      ]);
      return texts.map((text, index) => ({ key: keys[index] as string, text }));
    }),
  load: async (key) => get<string>(key, saves),
  swap: async (key, expected, text) =>
    change(key, (held, store) => {
      if (held === expected) store.put(text, key);
      return held === expected;
    }),
  move: async (from, to) =>
    change(from, (held, store) => {
      if (held === undefined) return;
      store.put(held, to);
      store.delete(from);
    }).then(() => channel().postMessage(to)),
  remove: async (key, expected) =>
    change(key, (held, store) => void (held === expected && store.delete(key))),
  watch(listener) {
    const hear = ({ data }: MessageEvent): void => listener(data as string);
    channel().addEventListener('message', hear);
    return () => channel().removeEventListener('message', hear);
  },
  // A key in IndexedDB is nothing that a player could act on.
  locate: () => t('save.in-browser'),
};
