import { t } from '@parlour/messages';
import { decksOf, isBooks, type Job } from '@parlour/print/job';
import type { FilledSheet, Layout } from '@parlour/print/layout';
import { describeJob } from '@parlour/print/pages';
import { svgAnchor, svgOfCode, type Picture, type Shape } from '@parlour/print/shapes';
import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../ui/button.tsx';
import styles from './cards.module.css';
import { FACES } from './lettering.ts';

type DrawPicture = (picture: Picture, instead: ReactNode, key: number) => ReactNode;

interface PileProps {
  job: Job;
  /** That of the job's first pile. */
  layout: Layout & { readonly sheets: readonly FilledSheet[] };
  /** A page to show in the pile's place. */
  other?: { label: string; shapes: readonly Shape[] } | undefined;
  drawPicture?: DrawPicture;
  /** More buttons. */
  children?: ReactNode;
}

/** A job's first page, or each sheet of its first pile, drawn from the same shapes as its PDF. */
export function Pile({ job, layout, other, drawPicture, children }: PileProps): ReactNode {
  const [turns, setTurns] = useState(0);
  const { width, height, marks, sheets } = layout;
  const at = turns % sheets.length;
  const { design, cards, marks: ownMarks } = sheets[at]!;
  const { serial } = cards[0]!;
  const stamps = cards.map(({ serial, rows, x, y }): Shape => {
    const cells = rows.flat().flatMap((number, index) => design.cell(index, number));
    return { kind: 'stamp', shapes: [...design.blank, ...design.label(serial), ...cells], x, y };
  });
  const label = isBooks(job)
    ? t('web.cards.books.preview', { sheet: at + 1, serial })
    : t('web.cards.preview', { serial });
  const canTurn = sheets.length > 1 && !other;
  return (
    <div className="stack tight">
      <figure className={styles.preview} translate={decksOf(job).length > 0 ? 'no' : undefined}>
        <svg role="img" aria-label={other?.label ?? label} viewBox={`0 0 ${width} ${height}`}>
          {draw(other?.shapes ?? [...marks, ...ownMarks, ...stamps], drawPicture)}
        </svg>
        <figcaption translate="yes">{describeJob(job)}</figcaption>
      </figure>
      {(canTurn || children) && (
        <ButtonRow>
          {canTurn && (
            <Button tone="quiet" data-repeats onClick={() => setTurns(at + 1)}>
              {t('web.cards.books.next-sheet')}
            </Button>
          )}
          {children}
        </ButtonRow>
      )}
    </div>
  );
}

function draw(shapes: readonly Shape[], drawPicture?: DrawPicture): ReactNode {
  return shapes.map((shape, key) => {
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
    if (shape.kind === 'stamp') {
      return (
        <g key={key} transform={`translate(${shape.x} ${shape.y})`}>
          {draw(shape.shapes, drawPicture)}
        </g>
      );
    }
    if (shape.kind === 'picture') return drawPicture?.(shape, draw(shape.instead), key);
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
  });
}
