import { readDrawing } from '@parlour/client/internal/bingo';
import { parsePattern, type Format } from '@parlour/engine/internal/bingo';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { PatternEditor } from './editor.tsx';
import styles from './field.module.css';
import { PatternPicker } from './picker.tsx';
import { Alternatives } from './picture.tsx';

interface ChooserProps {
  format: Format;
  value: string | undefined;
  onChoose: (id: string) => void;
}

/** Two rows of shapes on a phone, or one under the editor, which needs the height. */
const MOST_SHOWN = { named: 13, own: 6 };

export function PatternChooser({ format, value = '', onChoose }: ChooserProps): ReactNode {
  const [isOwn, setOwn] = useState(() => readDrawing(format, value) !== undefined);
  const [named, setNamed] = useState(isOwn ? '' : value);
  const [own, setOwnText] = useState(isOwn ? value : '');
  const text = isOwn ? own : named;
  const pattern = parsePattern(format, text);
  const hint = isOwn ? 'Tap or drag over the cells, or type a grid below them.' : 'Pick a pattern.';
  return (
    <>
      <div role="group" aria-label="Kind of pattern" className={styles.kinds}>
        <Button aria-pressed={!isOwn} onClick={() => setOwn(false)}>
          Named
        </Button>
        <Button aria-pressed={isOwn} icon="pencil" onClick={() => setOwn(true)}>
          Your own
        </Button>
      </div>
      {isOwn ? (
        <PatternEditor format={format} text={own} onChange={setOwnText} />
      ) : (
        <PatternPicker format={format} value={named} onChange={setNamed} />
      )}
      <div className={styles.choice} data-own={isOwn || undefined}>
        <p role="status">
          {pattern.ok ? (
            <>
              <strong>{pattern.value.title}:</strong> {pattern.value.description}
            </>
          ) : text.trim() ? (
            pattern.problem.message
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
              Use this pattern
            </Button>
          </>
        )}
      </div>
    </>
  );
}
