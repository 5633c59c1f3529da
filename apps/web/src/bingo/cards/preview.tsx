import type { Result } from '@parlour/engine';
import { t } from '@parlour/messages';
import { isBooks, type Job } from '@parlour/print/job';
import { layOut } from '@parlour/print/layout';
import { describeJob } from '@parlour/print/pages';
import { svgAnchor, svgOfCode, type Face, type Measure, type Shape } from '@parlour/print/shapes';
import { memo, useDeferredValue, useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../ui/button.tsx';
import styles from './cards.module.css';

/* eslint-disable no-restricted-syntax -- These are the names of fonts. */
/** The page's own fonts stand in for the PDF's, which load only when a file is made. */
const FACES: Record<Face, { fontWeight: number; fontFamily: string }> = {
  figures: { fontWeight: 700, fontFamily: "'Bitter Variable', Georgia, serif" },
  words: { fontWeight: 650, fontFamily: "'Figtree Variable', system-ui, sans-serif" },
};
/* eslint-enable no-restricted-syntax */

let context: CanvasRenderingContext2D | undefined;

const measure: Measure = (text, face) => {
  context ??= document.createElement('canvas').getContext('2d')!;
  context.font = `${FACES[face].fontWeight} 100px ${FACES[face].fontFamily}`;
  return context.measureText(text).width / 100;
};

/** It keeps the last job that made sense, so that it holds still during typing. */
export function Preview({ job }: { job: Result<Job> }): ReactNode {
  const [lastGood, setLastGood] = useState(job);
  if (job.ok && JSON.stringify(job) !== JSON.stringify(lastGood)) setLastGood(job);
  const shown = useDeferredValue(lastGood);
  return shown.ok && <FirstPile job={shown.value} />;
}

/** A job's first page, or each sheet of its first pile, drawn from the same shapes as its PDF. */
const FirstPile = memo(function FirstPile({ job }: { job: Job }): ReactNode {
  const [turns, setTurns] = useState(0);
  const { width, height, marks, sheets } = layOut(job, measure, 1);
  const pile = [...sheets];
  const at = turns % pile.length;
  const { design, cards, marks: ownMarks } = pile[at]!;
  const { serial } = cards[0]!;
  return (
    <div className="stack tight">
      <figure className={styles.preview}>
        <svg
          role="img"
          aria-label={
            isBooks(job)
              ? t('web.cards.books.preview', { sheet: at + 1, serial })
              : t('web.cards.preview', { serial })
          }
          viewBox={`0 0 ${width} ${height}`}
        >
          {[...marks, ...ownMarks].map(draw)}
          {cards.map(({ serial, rows, x, y }) => (
            <g key={serial} transform={`translate(${x} ${y})`}>
              {[
                ...design.blank,
                ...design.label(serial),
                ...rows.flat().flatMap((number, index) => design.cell(index, number)),
              ].map(draw)}
            </g>
          ))}
        </svg>
        <figcaption>{describeJob(job)}</figcaption>
      </figure>
      {pile.length > 1 && (
        <ButtonRow>
          <Button tone="quiet" data-repeats onClick={() => setTurns(at + 1)}>
            {t('web.cards.books.next-sheet')}
          </Button>
        </ButtonRow>
      )}
    </div>
  );
});

function draw(shape: Shape, key: number): ReactNode {
  if (shape.kind === 'text') {
    const { text, face, size, colour, x, y, direction } = shape;
    return (
      <text
        key={key}
        x={x}
        y={y}
        fill={colour}
        fontSize={size}
        direction={direction}
        textAnchor={svgAnchor(shape)}
        {...FACES[face]}
      >
        {text}
      </text>
    );
  }
  if (shape.kind === 'code') return <path key={key} stroke="black" {...svgOfCode(shape)} />;
  const { path, fill = 'none', stroke } = shape;
  return (
    <path
      key={key}
      d={path}
      fill={fill}
      stroke={stroke?.colour}
      strokeWidth={stroke?.width}
      strokeDasharray={stroke?.dash}
      strokeLinejoin="round"
    />
  );
}
