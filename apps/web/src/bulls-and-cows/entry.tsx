import type { BullsView } from '@parlour/engine/bulls-and-cows/game';
import { guessDigits } from '@parlour/engine/bulls-and-cows/rules';
import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Keypad } from '../ui/keypad.tsx';
import { Tiles } from '../ui/tiles.tsx';
import { isOnControl, useKeys } from '../ui/use-keys.ts';
import styles from './entry.module.css';
import type { Entry } from './use-entry.ts';

interface EntryProps {
  view: BullsView;
  entry: Entry;
}

/**
 * The guess being typed. A real text box lies unseen over the tiles, so pasting, input methods and
 * screen readers work as they do anywhere; typing elsewhere on the page is led into it.
 */
export function EntryRow({ view, entry }: EntryProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);

  function handleNotes(event: KeyboardEvent | globalThis.KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const toggles = event.key.toLowerCase() === 'n' || (entry.noting && event.key === 'Escape');
    if (toggles) entry.toggleNoting();
    else if (entry.noting && /^\d$/.test(event.key)) entry.press(event.key);
    else return;
    event.preventDefault();
  }

  useKeys((event) => {
    const { key } = event;
    const isTyping = /^\S$|^Backspace$/.test(key) || (key === 'Enter' && !isOnControl(event));
    if (event.ctrlKey || event.metaKey ? key === 'v' : isTyping) input.current?.focus();
    handleNotes(event);
  });

  return (
    <form
      className={styles.entry}
      onSubmit={(event) => {
        event.preventDefault();
        entry.submit();
      }}
    >
      <Tiles text={entry.text} length={view.rules.length} look="entry" marks={view.notes} />
      <input
        ref={input}
        aria-label="Your guess"
        aria-invalid={entry.problem !== undefined}
        autoComplete="off"
        inputMode="none"
        value={entry.text}
        onChange={(event) => entry.replace(event.target.value)}
        onKeyDown={handleNotes}
        onSelect={({ currentTarget: box }) => {
          // The caret is unseen, so it stays where the next tile is.
          if (box.selectionStart === box.selectionEnd) box.selectionStart = box.value.length;
        }}
      />
    </form>
  );
}

/** The keypad, under a line that explains a mistake or else gives `remark`. */
export function EntryKeypad({
  view,
  entry,
  remark,
}: EntryProps & { remark: string | undefined }): ReactNode {
  const { problem, noting, text } = entry;
  return (
    <>
      <p className={styles.line}>
        <strong role="alert">{problem?.message}</strong>
        <span aria-live={noting ? 'polite' : 'off'}>
          {!problem && (noting ? 'Press a digit: once for ruled out, twice for certain.' : remark)}
        </span>
      </p>
      <Keypad digits={guessDigits(view.rules)} marks={view.notes} onDigit={entry.press}>
        <Button icon="pencil" aria-pressed={noting} onClick={entry.toggleNoting}>
          Notes
        </Button>
        <Button icon="erase" aria-label="Delete" onClick={() => entry.replace(text.slice(0, -1))} />
        <Button tone="primary" onClick={entry.submit}>
          Guess
        </Button>
      </Keypad>
      <p aria-live="polite" className="spoken">
        {Object.entries(view.notes)
          .filter(([, note]) => note !== 'open')
          .map(([digit, note]) => (
            <span key={digit}>{`${digit} ${note?.replace('-', ' ')}. `}</span>
          ))}
      </p>
    </>
  );
}
