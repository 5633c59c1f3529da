import { prizesOf, type Format } from '@parlour/engine/internal/bingo';
import { useRef, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { PatternChooser } from './chooser.tsx';
import styles from './field.module.css';
import { PatternPicture } from './picture.tsx';

interface PatternFieldProps {
  label: string;
  format: Format;
  /** A pattern's id. Without one, the field shows the format's usual prizes. */
  value: string | undefined;
  onChange: (id: string) => void;
  /** Offers the way back to the usual prizes. */
  onClear?: () => void;
}

export function PatternField(props: PatternFieldProps): ReactNode {
  const { label, format, value, onChange, onClear } = props;
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const prizes = prizesOf({ format: format.id, pattern: value });

  function choose(id: string): void {
    flushSync(() => setOpen(false));
    opener.current?.focus();
    onChange(id);
  }

  return (
    <div className={styles.field}>
      <button
        ref={opener}
        type="button"
        aria-haspopup="dialog"
        className={styles.opener}
        onClick={() => setOpen(true)}
      >
        <span>
          <small>{label}</small> {value === undefined ? 'The usual prizes' : prizes[0]!.title}
        </span>
        {prizes.map(({ pattern }) => (
          <PatternPicture key={pattern.id} format={format} mask={pattern.alternatives[0]!} />
        ))}
        <Icon name="chevron" />
      </button>
      {onClear && value !== undefined && (
        <Button
          tone="quiet"
          icon="close"
          aria-label="Back to the usual prizes"
          onClick={() => {
            opener.current?.focus();
            onClear();
          }}
        />
      )}
      {open &&
        // The dialog has a form of its own, which must not submit the one around this field.
        createPortal(
          <div onSubmit={(event) => event.stopPropagation()}>
            <Dialog title="Choose a pattern" onClose={() => setOpen(false)}>
              <PatternChooser format={format} value={value} onChoose={choose} />
            </Dialog>
          </div>,
          document.body,
        )}
    </div>
  );
}
