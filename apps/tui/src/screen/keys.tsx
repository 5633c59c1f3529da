import { t } from '@parlour/messages';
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
import { SecondPresses } from './second-presses.ts';
import { INTERRUPT, onKey, quit, type Key, type Press } from './terminal.ts';

/** Acts on a key. If it returns a promise, the next key waits for it. */
export type KeyHandler = (key: Key) => unknown;

/** Keys and what they do. The footer and the help are drawn from the same list that handles them. */
export interface Binding {
  /** `text` stands for every character that no other binding takes. */
  readonly keys: readonly Key[];
  /** The keys as the footer spells them, if not as arrows or the first one's name. */
  readonly label?: string;
  /** What the footer says that they do. In a full one, the last are left to the help. */
  readonly does: string;
  /** Typing and erasing at a cursor need no telling, so only the help lists them. */
  readonly isTyping?: boolean;
  /** Whether letters are typed, so that the screen's commands follow a `!`. */
  readonly takesLetters?: boolean;
  /** Whether every quick Enter is meant, as for the next ball. Otherwise a second one is ignored. */
  readonly repeats?: boolean;
  /** Whether it leaves a result or the program, which no key's second press may do, even in a paste. */
  readonly leaves?: boolean;
  readonly run: KeyHandler;
  /** Takes at once the keys that wait for the bindings that share it, so a long paste is drawn once. */
  readonly runAll?: (keys: readonly Key[]) => void;
}

/** `false` stands for a binding that does not work now. */
export type Bindings = readonly (Binding | false)[];

const BindingsContext = createContext<(bindings: readonly Binding[]) => void>(() => {});

/** The first binding that takes a key, whether or not Caps Lock is on. */
export function bindingFor(bindings: readonly Binding[], key: Key): Binding | undefined {
  const named = bindings.find(({ keys }) => keys.includes(key.toLowerCase()));
  return named ?? ([...key].length === 1 ? bindingFor(bindings, 'text') : undefined);
}

/** The keys that edit a line of text. They take every character, so they go last. */
export function typingKeys(text: string, edit: (text: string) => void): Binding[] {
  return [
    {
      keys: ['backspace', 'ctrl-u'],
      does: t('terminal.key.erase'),
      isTyping: true,
      run: (key) => edit(key === 'ctrl-u' ? '' : [...text].slice(0, -1).join('')),
    },
    {
      keys: ['space', 'text'],
      does: t('terminal.key.type'),
      isTyping: true,
      run: (key) => edit(text + (key === 'space' ? ' ' : key)),
    },
  ];
}

export function useBindings(bindings: readonly Binding[]): void {
  const bind = use(BindingsContext);
  useLayoutEffect(() => bind(bindings));
}

/**
 * Hands keys over one at a time, each after the one before has been acted on and rendered, so that
 * a paste or a fast typist plays exactly as slow typing does.
 */
export function KeyQueue({ children }: { children: ReactNode }): ReactElement {
  const bindings = useRef<readonly Binding[]>([]);
  const [seconds] = useState(() => new SecondPresses());
  const [queue, setQueue] = useState<readonly Press[]>([]);
  useEffect(() => onKey((press) => setQueue((presses) => [...presses, press])), []);

  const [next] = queue;
  useEffect(() => {
    if (!next) return;
    if (next.key === INTERRUPT) return quit();
    const binding = (): Binding | undefined => bindingFor(bindings.current, next.key);
    const done = (count: number): void => setQueue((presses) => presses.slice(count));
    const keys = keysTakenTogether(next, bindings.current);
    if (keys.length < 2) return void seconds.run(next, binding).then(() => done(1));
    const together = { ...binding()!, run: () => binding()!.runAll!(keys) };
    void seconds.run({ ...next, isPasted: true }, () => together).then(() => done(keys.length));
  }, [next, seconds]);

  const bind = useCallback((now: readonly Binding[]) => void (bindings.current = now), []);
  return <BindingsContext value={bind}>{children}</BindingsContext>;
}

function keysTakenTogether(first: Press, bindings: readonly Binding[]): Key[] {
  const takerOf = ({ key }: Press): unknown => bindingFor(bindings, key)?.runAll;
  const taker = takerOf(first);
  const keys: Key[] = [];
  for (
    let press: Press | undefined = first;
    taker && press && takerOf(press) === taker;
    press = press.next
  ) {
    keys.push(press.key);
  }
  return keys;
}
