import { gridOf, type Format } from '@parlour/engine/bingo/formats';
import type { Mask } from '@parlour/engine/bingo/patterns';
import { rowMasks } from '@parlour/engine/bingo/usual-patterns';
import { useRef, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import styles from './editor.module.css';

interface PadProps {
  format: Format;
  mask: Mask;
  onChange: (mask: Mask) => void;
}

/** A blank ticket to draw on: tap or drag, or move with the arrow keys and press Space. */
export function Pad({ format, mask, onChange }: PadProps): ReactNode {
  // Where the blanks vary, only whole rows can be wanted.
  const width = format.perRow ? 1 : format.columns.length;
  const keys = format.perRow
    ? rowMasks(gridOf(format))
    : Array.from({ length: width * format.rows }, (_, cell) => 1 << cell);
  const [focused, setFocused] = useState(0);
  // A quick drag crosses several cells between two renders, so it keeps its own mask.
  const stroke = useRef<{ mask: Mask; isDrawing: boolean }>(undefined);

  function nameOf(index: number): string {
    const row = `Row ${Math.floor(index / width) + 1}`;
    if (format.perRow) return row;
    return `${row}, column ${(index % width) + 1}${keys[index] === format.free ? ', free' : ''}`;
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
      aria-label="Cells of the shape"
      className={styles.pad}
      data-rows={format.perRow}
      style={{ '--columns': width } as CSSProperties}
      onKeyDown={move}
      onPointerLeave={() => (stroke.current = undefined)}
    >
      {keys.map((cells, index) => (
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
          {cells === format.free && 'Free'}
        </button>
      ))}
    </div>
  );
}
