import { Drafts } from '@parlour/client/internal/screens';

const PREFIX = 'parlour/drafts/';

/** The storage is looked up at each use, since even that throws where it is blocked. */
export function draftsIn(storage: () => Storage): Drafts {
  return new Drafts({
    load: (name) => storage().getItem(PREFIX + name) ?? undefined,
    save: (name, text) =>
      text === undefined
        ? storage().removeItem(PREFIX + name)
        : storage().setItem(PREFIX + name, text),
  });
}

export const drafts = draftsIn(() => localStorage);

/** Takes in what other tabs type, until the returned function is called. */
export function followOtherTabs(): () => void {
  const hear = ({ key }: StorageEvent): void => {
    if (key?.startsWith(PREFIX)) drafts.reload(key.slice(PREFIX.length));
  };
  addEventListener('storage', hear);
  return () => removeEventListener('storage', hear);
}
