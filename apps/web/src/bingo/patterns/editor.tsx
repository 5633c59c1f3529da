import {
  BLANK_DRAWING,
  brushesOf,
  readDrawing,
  writeDrawing,
  type Drawing,
} from '@parlour/client/internal/bingo';
import { gridOf, isFixed, pictureOf, type Format, type Mask } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { useRef, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/form.tsx';
import { TextBox } from '../text-box.tsx';
import styles from './editor.module.css';
import { PatternPicture } from './picture.tsx';

interface PatternEditorProps {
  format: Format;
  /** The pattern as text for `parsePattern`, which may refuse it. */
  text: string;
  onChange: (text: string) => void;
}

export function PatternEditor({ format, text, onChange }: PatternEditorProps): ReactNode {
  const [drawing, setDrawing] = useState(() => readDrawing(format, text) ?? BLANK_DRAWING);
  const [chosen, setChosen] = useState(0);
  const { shapes } = drawing;
  const current = Math.min(chosen, shapes.length - 1);

  function draw(change: Partial<Drawing>): void {
    setDrawing({ ...drawing, ...change });
    onChange(writeDrawing(format, { ...drawing, ...change }));
  }

  function type(typed: string): void {
    setDrawing(typed.trim() ? (readDrawing(format, typed) ?? drawing) : BLANK_DRAWING);
    onChange(typed);
  }

  function add(): void {
    draw({ shapes: [...shapes, 0] });
    setChosen(shapes.length);
  }

  function remove(): void {
    draw({ shapes: shapes.length > 1 ? shapes.filter((_, index) => index !== current) : [0] });
  }

  return (
    <div className={`stack tight ${styles.editor}`}>
      <Pad
        format={format}
        mask={shapes[current]!}
        onChange={(drawn) =>
          draw({ shapes: shapes.map((mask, index) => (index === current ? drawn : mask)) })
        }
      />
      <div role="group" aria-label={t('web.pattern.shapes')} className={styles.shapes}>
        {shapes.length > 1 &&
          shapes.map((mask, index) => (
            <Button
              key={index}
              aria-label={t('web.pattern.shape', { number: index + 1 })}
              aria-pressed={index === current}
              onClick={() => setChosen(index)}
            >
              <PatternPicture format={format} mask={mask} />
            </Button>
          ))}
        <Button onClick={add}>{t('web.pattern.add-shape')}</Button>
        <Button tone="quiet" icon="erase" compact onClick={remove}>
          {shapes.length > 1 ? t('web.pattern.remove-shape') : t('web.pattern.clear')}
        </Button>
      </div>
      {!format.perRow && (
        <div className={styles.freedoms}>
          <Choice
            type="checkbox"
            label={t('web.pattern.turned')}
            detail={t('web.pattern.turned-detail')}
            checked={drawing.turned}
            onChange={({ target }) => draw({ turned: target.checked })}
          />
          <Choice
            type="checkbox"
            label={t('web.pattern.anywhere')}
            detail={t('web.pattern.anywhere-detail')}
            checked={drawing.anywhere}
            onChange={({ target }) => draw({ anywhere: target.checked })}
          />
        </div>
      )}
      <TextBox
        label={t('web.pattern.type-grid')}
        rows={2}
        placeholder={pictureOf(
          gridOf(format),
          format.prizes.map(({ pattern }) => pattern).find(isFixed)!.alternatives[0]!,
        )}
        value={text}
        onChange={({ target }) => type(target.value)}
      />
    </div>
  );
}

interface PadProps {
  format: Format;
  mask: Mask;
  onChange: (mask: Mask) => void;
}

function Pad({ format, mask, onChange }: PadProps): ReactNode {
  const rows = brushesOf(format);
  const brushes = rows.flat();
  const width = rows[0]!.length;
  const [focused, setFocused] = useState(0);
  // A quick drag crosses several cells between two renders, so it keeps its own mask.
  const stroke = useRef<{ mask: Mask; isDrawing: boolean }>(undefined);

  function nameOf(index: number): string {
    const row = Math.floor(index / width) + 1;
    if (format.perRow) return t('web.pattern.row', { row });
    const cell = { row, column: (index % width) + 1 };
    return brushes[index] === format.free
      ? t('web.pattern.free-cell', cell)
      : t('web.pattern.cell', cell);
  }

  function paint(cells: Mask): void {
    if (!stroke.current) return;
    const { mask, isDrawing } = stroke.current;
    stroke.current.mask = isDrawing ? mask | cells : mask & ~cells;
    onChange(stroke.current.mask);
  }

  function move(event: KeyboardEvent<HTMLElement>): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[focused + step]?.focus();
  }

  return (
    <div
      role="group"
      aria-label={t('web.pattern.cells')}
      className={styles.pad}
      data-repeats
      data-rows={format.perRow}
      style={{ '--columns': width } as CSSProperties}
      onKeyDown={move}
      onPointerLeave={() => (stroke.current = undefined)}
    >
      {brushes.map((cells, index) => (
        <button
          key={index}
          type="button"
          aria-label={nameOf(index)}
          aria-pressed={(mask & cells) !== 0}
          tabIndex={index === focused ? 0 : -1}
          onFocus={() => setFocused(index)}
          onPointerDown={(event) => {
            if (event.button !== 0) return;
            // A finger would otherwise stay captured by the cell that it touched first.
            event.currentTarget.releasePointerCapture(event.pointerId);
            stroke.current = { mask, isDrawing: (mask & cells) === 0 };
            paint(cells);
          }}
          onPointerEnter={({ buttons }) => buttons === 1 && paint(cells)}
          // A click that no pointer made comes from the keyboard.
          onClick={({ detail }) => detail === 0 && onChange(mask ^ cells)}
        >
          {cells === format.free && t('web.bingo.cell.free')}
        </button>
      ))}
    </div>
  );
}
