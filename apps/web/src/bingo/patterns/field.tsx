import { examplesOf, parsePattern, prizesOf, type Format } from '@parlour/engine/internal/bingo';
import { readDrawing } from '@parlour/client/internal/bingo';
import { useDraft } from '@parlour/client/internal/screens';
import { say, t } from '@parlour/messages';
import { useRef, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { PatternEditor } from './editor.tsx';
import styles from './field.module.css';
import { Alternatives } from './alternatives.tsx';
import { PatternPicker } from './pattern-picker.tsx';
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
          <small>{label}</small>{' '}
          {value === undefined ? t('web.pattern.usual') : say(prizes[0]!.name)}
        </span>
        <span className={styles.pictures}>
          {prizes.map(({ pattern }) => (
            <PatternPicture key={pattern.id} format={format} mask={examplesOf(pattern)[0]!} />
          ))}
        </span>
        <Icon name="chevron" />
      </button>
      {onClear && value !== undefined && (
        <Button
          tone="quiet"
          icon="close"
          aria-label={t('web.pattern.back-to-usual')}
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
            <Dialog title={t('web.pattern.choose')} onClose={() => setOpen(false)}>
              <PatternChooser format={format} value={value} onChoose={choose} />
            </Dialog>
          </div>,
          document.body,
        )}
    </div>
  );
}

interface ChooserProps {
  format: Format;
  value: string | undefined;
  onChoose: (id: string) => void;
}

/** Two rows of shapes on a phone, or one under the editor, which needs the height. */
const MOST_SHOWN = { named: 13, own: 6 };

function PatternChooser({ format, value = '', onChoose }: ChooserProps): ReactNode {
  const isDrawn = readDrawing(format, value) !== undefined;
  const [isOwn, setOwn] = useState(isDrawn);
  const [named, setNamed] = useState(isDrawn ? '' : value);
  // A drawing outlasts its dialog, unless the field has since been given another.
  const [sketch, setSketch] = useDraft(`drawing/${format.id}`, { over: '', text: '' });
  const own = isDrawn && sketch.over !== value ? value : sketch.text;
  const text = isOwn ? own : named;
  const pattern = parsePattern(format, text);
  const hint = isOwn ? t('web.pattern.draw-hint') : t('web.pattern.pick-hint');
  return (
    <>
      <div role="group" aria-label={t('web.pattern.kind')} className={styles.kinds}>
        <Button aria-pressed={!isOwn} onClick={() => setOwn(false)}>
          {t('web.pattern.named')}
        </Button>
        <Button aria-pressed={isOwn} icon="pencil" onClick={() => setOwn(true)}>
          {t('web.pattern.own')}
        </Button>
      </div>
      {isOwn ? (
        <PatternEditor
          format={format}
          text={own}
          onChange={(text) => setSketch({ over: value, text })}
        />
      ) : (
        <PatternPicker format={format} value={named} onChange={setNamed} />
      )}
      <div className={styles.choice} data-own={isOwn || undefined}>
        <p role="status">
          {pattern.ok ? (
            <>
              <strong>{say(pattern.value.name)}:</strong> {say(pattern.value.summary)}
            </>
          ) : text.trim() ? (
            say(pattern.problem)
          ) : (
            hint
          )}
        </p>
        {pattern.ok && (
          <>
            <Alternatives
              format={format}
              pattern={pattern.value}
              most={isOwn ? MOST_SHOWN.own : MOST_SHOWN.named}
            />
            <Button tone="primary" onClick={() => onChoose(pattern.value.id)}>
              {t('web.pattern.use')}
            </Button>
          </>
        )}
      </div>
    </>
  );
}
