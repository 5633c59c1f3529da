import { brushesOf } from '@parlour/client/internal/bingo';
import type { Format, Mask } from '@parlour/engine/internal/bingo';
import { useRef, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import styles from './editor.module.css';

interface PadProps {
  format: Format;
  mask: Mask;
  onChange: (mask: Mask) => void;
}

export function Pad({ format, mask, onChange }: PadProps): ReactNode {
  const rows = brushesOf(format);
  const brushes = rows.flat();
  const width = rows[0]!.length;
  const [focused, setFocused] = useState(0);
  // A quick drag crosses several cells between two renders, so it keeps its own mask.
  const stroke = useRef<{ mask: Mask; isDrawing: boolean }>(undefined);

  function nameOf(index: number): string {
    const row = `Row ${Math.floor(index / width) + 1}`;
    if (format.perRow) return row;
    return `${row}, column ${(index % width) + 1}${brushes[index] === format.free ? ', free' : ''}`;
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
          {cells === format.free && 'Free'}
        </button>
      ))}
    </div>
  );
}
