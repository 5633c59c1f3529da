import { t } from '@parlour/messages';
import { designCard } from '@parlour/print/card';
import type { PrintJob } from '@parlour/print/job';
import { dealJob, describeJob, paginate } from '@parlour/print/pages';
import { svgAnchor, type Face, type Measure, type Shape } from '@parlour/print/shapes';
import { layOutSheet } from '@parlour/print/sheet';
import { memo, type ReactNode } from 'react';
import styles from './cards.module.css';

/* eslint-disable no-restricted-syntax -- These are the names of fonts. */
/** The page's own fonts stand in for the PDF's, which load only when a file is made. */
const FACES: Record<Face, { fontWeight: number; fontFamily: string }> = {
  figures: { fontWeight: 700, fontFamily: "'Bitter Variable', Georgia, serif" },
  words: { fontWeight: 650, fontFamily: "'Figtree Variable', system-ui, sans-serif" },
};
/* eslint-enable no-restricted-syntax */

const measure: Measure = (text, face) => {
  const context = document.createElement('canvas').getContext('2d')!;
  context.font = `${FACES[face].fontWeight} 100px ${FACES[face].fontFamily}`;
  return context.measureText(text).width / 100;
};

/** A job's first page, drawn from the same shapes as its PDF. */
export const Preview = memo(function Preview({ job }: { job: PrintJob }): ReactNode {
  const { width, height, places, cutLines } = layOutSheet(job);
  const card = designCard(job, places[0]!, measure);
  const serials = paginate(job)[0]!;
  const tickets = dealJob({ ...job, serials: serials.map((serial) => [serial, serial]) });
  return (
    <figure className={styles.preview}>
      <svg
        role="img"
        aria-label={t('web.cards.preview', { serial: serials[0]! })}
        viewBox={`0 0 ${width} ${height}`}
      >
        {cutLines.map(draw)}
        {tickets.map(({ serial, rows }, place) => (
          <g key={serial} transform={`translate(${places[place]!.x} ${places[place]!.y})`}>
            {[
              ...card.blank,
              ...card.label(serial),
              ...rows.flat().flatMap((number, index) => card.cell(index, number)),
            ].map(draw)}
          </g>
        ))}
      </svg>
      <figcaption>{describeJob(job)}</figcaption>
    </figure>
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
