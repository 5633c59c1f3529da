import { Drafts } from '@parlour/client/internal/screens';

const PREFIX = 'parlour/drafts/';

export const drafts = new Drafts({
  load: (name) => localStorage.getItem(PREFIX + name) ?? undefined,
  save: (name, text) =>
    text === undefined
      ? localStorage.removeItem(PREFIX + name)
      : localStorage.setItem(PREFIX + name, text),
});

/** Takes in what other tabs type, until the returned function is called. */
export function followOtherTabs(): () => void {
  const hear = ({ key }: StorageEvent): void => {
    if (key?.startsWith(PREFIX)) drafts.reload(key.slice(PREFIX.length));
  };
  addEventListener('storage', hear);
  return () => removeEventListener('storage', hear);
}
