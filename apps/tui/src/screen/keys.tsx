import {
  createContext,
  use,
  useCallback,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { onKey, type Key } from './terminal.ts';

/** Acts on a key. If it returns a promise, the next key waits for it. */
export type KeyHandler = (key: Key) => unknown;

/** Keys and what they do. The footer is drawn from the same list that handles them. */
export interface Binding {
  /** `text` stands for every character that no other binding takes. */
  readonly keys: readonly Key[];
  /** The keys as the footer spells them, if not as arrows or the first one's name. */
  readonly label?: string;
  /** What the footer says that they do. Without it they are not shown. */
  readonly does?: string | false | undefined;
  readonly run: KeyHandler;
}

/** `false` stands for a binding that does not work now. */
export type Bindings = readonly (Binding | false)[];

const HandlerContext = createContext<(handler: KeyHandler) => void>(() => {});

/** The first binding that takes a key, whether or not Caps Lock is on. */
export function bindingFor(bindings: readonly Binding[], key: Key): Binding | undefined {
  const named = bindings.find(({ keys }) => keys.includes(key.toLowerCase()));
  return named ?? ([...key].length === 1 ? bindingFor(bindings, 'text') : undefined);
}

export function useBindings(bindings: readonly Binding[]): void {
  const setHandler = use(HandlerContext);
  useLayoutEffect(() => setHandler((key) => bindingFor(bindings, key)?.run(key)));
}

/**
 * Hands keys over one at a time, each after the one before has been acted on and rendered, so that
 * a paste or a fast typist plays exactly as slow typing does.
 */
export function KeyQueue({ children }: { children: ReactNode }): ReactElement {
  const handler = useRef<KeyHandler>(() => {});
  const [queue, setQueue] = useState<readonly { key: Key }[]>([]);
  useEffect(() => onKey((key) => setQueue((keys) => [...keys, { key }])), []);

  const [next] = queue;
  useEffect(() => {
    if (!next) return;
    void Promise.resolve(handler.current(next.key)).then(() => setQueue((keys) => keys.slice(1)));
  }, [next]);

  const setHandler = useCallback((latest: KeyHandler) => void (handler.current = latest), []);
  return <HandlerContext value={setHandler}>{children}</HandlerContext>;
}
