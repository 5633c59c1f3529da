import {
  kindIn,
  nameCode,
  writeCode,
  type CodeEntry,
} from '@parlour/client/internal/bulls-and-cows';
import { guessDigits, secretDigits } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Keypad } from '../ui/keypad.tsx';
import { isOnControl, isShortcut, useKeys } from '../ui/use-keys.ts';
import { Pieces, speakCode } from './code.tsx';
import styles from './entry.module.css';
import { keyOf, takesLetters } from './shortcuts.ts';

interface EntryRowProps {
  entry: CodeEntry;
  onSubmit: () => unknown;
  /** What other keys do, by their names in lower case. Among letters, `keyOf` gives each a stand-in. */
  shortcuts?: Readonly<Partial<Record<string, () => void>>>;
}

/**
 * The code being typed. A real text box lies unseen over the tiles, so pasting, input methods and
 * screen readers work as they do anywhere; typing elsewhere on the page is led into it.
 */
export function EntryRow({ entry, onSubmit, shortcuts }: EntryRowProps): ReactNode {
  const { text, shown, rules, role, colours, notes, isNoting } = entry;
  const input = useRef<HTMLInputElement>(null);

  function handleShortcuts(event: KeyboardEvent | globalThis.KeyboardEvent): void {
    if (isShortcut(event)) return;
    const key = event.key.toLowerCase();
    const shortcut = Object.entries(shortcuts ?? {}).find(
      ([name]) => keyOf(entry, name) === key,
    )?.[1];
    const isSymbol = (takesLetters(entry) ? /^[\da-z]$/ : /^\d$/).test(key);
    if (notes && (key === keyOf(entry, 'n') || (isNoting && key === 'escape')))
      entry.toggleNoting();
    else if (isNoting && isSymbol) void entry.press(key);
    // An empty box reports no change, but a refused key may be waiting to be forgotten.
    else if (key === 'backspace' && text === '') entry.erase();
    else if (shortcut) shortcut();
    else return;
    event.preventDefault();
  }

  useKeys((event) => {
    const { key } = event;
    const isTyping = /^\S$|^Backspace$/.test(key) || (key === 'Enter' && !isOnControl(event));
    if (event.ctrlKey || event.metaKey ? key === 'v' : isTyping) input.current?.focus();
    handleShortcuts(event);
  });

  return (
    <form
      className={styles.entry}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <Pieces
        colours={colours}
        text={role === 'hidden' ? shown : text}
        length={rules.length}
        look="entry"
        marks={notes}
      />
      <input
        ref={input}
        aria-label={role === 'guess' ? t('web.bulls.entry.guess') : t('web.bulls.entry.secret')}
        aria-invalid={entry.mistake !== undefined}
        autoComplete="off"
        inputMode="none"
        spellCheck={false}
        value={role === 'hidden' ? text : shown}
        onChange={(event) => entry.edit(event.target.value)}
        onKeyDown={handleShortcuts}
        onSelect={({ currentTarget: box }) => {
          // The caret is unseen, so it stays where the next tile is.
          if (box.selectionStart === box.selectionEnd) box.selectionStart = box.value.length;
        }}
      />
    </form>
  );
}

interface LineProps {
  mistake: string | undefined;
  /** Whether a change of the remark is read out. */
  live?: boolean;
  children: ReactNode;
}

export function EntryLine({ mistake, live, children }: LineProps): ReactNode {
  return (
    <p className={styles.line}>
      <strong role="alert">{mistake}</strong>
      <span aria-live={live ? 'polite' : 'off'}>{!mistake && children}</span>
    </p>
  );
}

interface EntryKeypadProps {
  entry: CodeEntry;
  onSubmit: () => unknown;
  remark: string | undefined;
  action?: string;
  children?: ReactNode;
}

export function EntryKeypad(props: EntryKeypadProps): ReactNode {
  const { entry, onSubmit, remark, action = t('web.bulls.entry.submit'), children } = props;
  const { rules, role, colours, notes, isNoting } = entry;
  const digits = (role === 'guess' && !colours ? guessDigits : secretDigits)(rules);
  const face = (digit: string): { picture: ReactNode; name: string } => ({
    picture: <Pieces colours={colours} text={digit} marks={notes} />,
    name: nameCode(colours, digit),
  });
  function press(digit: string): void {
    // The space keeps four taps, such as G, R, E and Y, from spelling a colour's name.
    const end = colours && role !== 'hidden' && !isNoting ? ' ' : '';
    void entry.press(writeCode(colours, digit) + end);
  }
  return (
    <>
      <EntryLine mistake={entry.mistake} live={isNoting}>
        {isNoting ? t('web.bulls.entry.noting', { kind: kindIn(colours, rules) }) : remark}
      </EntryLine>
      <Keypad digits={digits} marks={notes} face={colours && face} onDigit={press}>
        {notes && (
          <Button icon="pencil" aria-pressed={isNoting} onClick={entry.toggleNoting}>
            {t('screen.bulls.notes')}
          </Button>
        )}
        {children}
        <Button
          icon="erase"
          aria-label={t('web.bulls.entry.delete')}
          data-repeats
          onClick={entry.erase}
        />
        <Button tone="primary" onClick={onSubmit}>
          {action}
        </Button>
      </Keypad>
      <p aria-live="polite" className="spoken">
        {Object.entries(notes ?? {})
          .filter(([, note]) => note !== 'open')
          .map(([digit, note]) => (
            <span
              key={digit}
            >{`${t('web.bulls.entry.note', { digit: speakCode(colours, digit), note: note! })} `}</span>
          ))}
      </p>
    </>
  );
}
