import {
  BLANK_DRAWING,
  readDrawing,
  writeDrawing,
  type Drawing,
} from '@parlour/client/internal/bingo';
import { gridOf, pictureOf, type Format } from '@parlour/engine/internal/bingo';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/form.tsx';
import { TextBox } from '../text-box.tsx';
import styles from './editor.module.css';
import { Pad } from './pad.tsx';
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
    <div className={styles.editor}>
      <Pad
        format={format}
        mask={shapes[current]!}
        onChange={(drawn) =>
          draw({ shapes: shapes.map((mask, index) => (index === current ? drawn : mask)) })
        }
      />
      <div role="group" aria-label="Shapes that win" className={styles.shapes}>
        {shapes.length > 1 &&
          shapes.map((mask, index) => (
            <Button
              key={index}
              aria-label={`Shape ${index + 1}`}
              aria-pressed={index === current}
              onClick={() => setChosen(index)}
            >
              <PatternPicture format={format} mask={mask} />
            </Button>
          ))}
        <Button onClick={add}>Add a shape</Button>
        <Button tone="quiet" icon="erase" compact onClick={remove}>
          {shapes.length > 1 ? 'Remove' : 'Clear'}
        </Button>
      </div>
      {!format.perRow && (
        <div className={styles.freedoms}>
          <Choice
            type="checkbox"
            label="Turned"
            detail="any way up"
            checked={drawing.turned}
            onChange={({ target }) => draw({ turned: target.checked })}
          />
          <Choice
            type="checkbox"
            label="Anywhere"
            detail="where it fits"
            checked={drawing.anywhere}
            onChange={({ target }) => draw({ anywhere: target.checked })}
          />
        </div>
      )}
      <TextBox
        label="Or type it as a grid"
        rows={2}
        placeholder={pictureOf(gridOf(format), format.prizes[0]!.pattern.alternatives[0]!)}
        value={text}
        onChange={({ target }) => type(target.value)}
      />
    </div>
  );
}
