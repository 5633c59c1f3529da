import { t } from '@parlour/messages';
import type { CSSProperties, ReactNode } from 'react';
import styles from './keypad.module.css';

interface KeypadProps {
  digits: readonly string[];
  /** Pencil marks by digit: `ruled-out` or `certain`. */
  marks?: Readonly<Partial<Record<string, string>>>;
  /** What a key shows and is called, if not its digit. It draws its own pencil mark. */
  face?: ((digit: string) => { picture: ReactNode; name: string }) | undefined;
  onDigit: (digit: string) => void;
  /** The buttons of the bottom row. The last is the widest. */
  children: ReactNode;
}

/** More keys in a row would be too narrow for a thumb, though the alphabet has no choice. */
const WIDEST_ROW = 6;

const QWERTY = 'QWERTYUIOPASDFGHJKLZXCVBNM';

export function Keypad({ digits, marks, face, onDigit, children }: KeypadProps): ReactNode {
  const isAlphabet = digits.length === QWERTY.length;
  // Ten digits are in the order of a keyboard's, with the 0 last.
  const isDecimal = digits.length === 10 && !face;
  const ordered = isAlphabet ? [...QWERTY] : isDecimal ? [...digits.slice(1), '0'] : digits;
  const columns = Math.ceil(digits.length / Math.ceil(digits.length / WIDEST_ROW));
  return (
    <div
      role="group"
      aria-label={t('web.ui.keypad')}
      className={styles.keypad}
      // A clicked key that took the focus would be pressed again by Enter.
      onMouseDown={(event) => event.preventDefault()}
    >
      <div
        data-repeats
        data-alphabet={isAlphabet || undefined}
        className={styles.digits}
        style={{ '--columns': columns } as CSSProperties}
      >
        {ordered.map((digit) => {
          const mark = marks?.[digit] ?? 'open';
          const { picture = digit, name = digit } = face?.(digit) ?? {};
          return (
            <button
              key={digit}
              type="button"
              className={face ? styles.face : styles.key}
              data-mark={mark}
              aria-label={
                mark === 'open'
                  ? name
                  : mark === 'certain'
                    ? t('web.ui.digit-certain', { digit: name })
                    : t('web.ui.digit-ruled-out', { digit: name })
              }
              onClick={() => onDigit(digit)}
            >
              {picture}
            </button>
          );
        })}
      </div>
      <div className={styles.actions}>{children}</div>
    </div>
  );
}
