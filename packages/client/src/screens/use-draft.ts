import { fieldsOf } from '@parlour/engine';
import {
  createContext,
  useContext,
  useState,
  useSyncExternalStore,
  type Dispatch,
  type SetStateAction,
} from 'react';
import { Drafts } from './drafts.ts';

/** Each app provides the drafts of its device. */
export const DraftsContext = createContext(new Drafts());

/**
 * Like `useState`, but the value outlasts the screen, and every window agrees on it. Without a name
 * it is never stored, which suits a secret. A stored value is used only if it `fits`: by default,
 * if it is of the same kind as `blank`, field by field.
 */
export function useDraft<Value>(
  name: string | undefined,
  blank: Value,
  fits: (stored: unknown) => boolean = (stored) => isLike(blank, stored),
): [Value, Dispatch<SetStateAction<Value>>] {
  const shared = useContext(DraftsContext);
  const [own] = useState(() => new Drafts());
  const [drafts, key] = name === undefined ? [own, ''] : [shared, name];
  const valueOf = (stored: unknown): Value =>
    stored !== undefined && fits(stored) ? (stored as Value) : blank;
  const stored = useSyncExternalStore(
    drafts.subscribe,
    () => drafts.get(key),
    () => undefined,
  );

  function change(next: SetStateAction<Value>): void {
    const value = next instanceof Function ? next(valueOf(drafts.get(key))) : next;
    drafts.set(key, JSON.stringify(value) === JSON.stringify(blank) ? undefined : value);
  }

  return [valueOf(stored), change];
}

export function isLike(model: unknown, value: unknown): boolean {
  if (model === undefined) return true;
  if (Array.isArray(model) || Array.isArray(value))
    return Array.isArray(model) && Array.isArray(value);
  if (typeof model !== 'object' || value === null) return typeof value === typeof model;
  return (
    typeof value === 'object' &&
    Object.entries(fieldsOf(model)).every(([key, field]) => isLike(field, fieldsOf(value)[key]))
  );
}
