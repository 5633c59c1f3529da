import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import styles from './keypad.module.css';

interface KeypadProps {
  digits: readonly string[];
  /** Pencil marks by digit: `ruled-out` or `certain`. */
  marks?: Readonly<Partial<Record<string, string>>>;
  onDigit: (digit: string) => void;
  /** The buttons of the bottom row. The last is the widest. */
  children: ReactNode;
}

export function Keypad({ digits, marks, onDigit, children }: KeypadProps): ReactNode {
  const ordered = digits[0] === '0' ? [...digits.slice(1), '0'] : digits;
  const columns = digits.length > 6 ? Math.ceil(digits.length / 2) : digits.length;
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
        className={styles.digits}
        style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}
      >
        {ordered.map((digit) => {
          const mark = marks?.[digit] ?? 'open';
          return (
            <button
              key={digit}
              type="button"
              className={styles.key}
              data-mark={mark}
              aria-label={
                mark === 'open'
                  ? digit
                  : mark === 'certain'
                    ? t('web.ui.digit-certain', { digit })
                    : t('web.ui.digit-ruled-out', { digit })
              }
              onClick={() => onDigit(digit)}
            >
              {digit}
            </button>
          );
        })}
      </div>
      <div className={styles.actions}>{children}</div>
    </div>
  );
}
