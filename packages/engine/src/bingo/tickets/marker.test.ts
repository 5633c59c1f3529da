import { expect, test } from 'vitest';
import { dealCells } from './deal.ts';
import { drawBalls } from '../draw.ts';
import { FORMATS } from '../formats.ts';
import { dealBatch, markerFor } from './marker.ts';
import { hasCell } from '../patterns/pattern.ts';

test.each(Object.values(FORMATS))('$id tickets are marked on the cells drawn', (format) => {
  const drawn = drawBalls(format, 'marks', Math.floor(format.balls / 2));
  const marker = markerFor(format, drawn);
  const size = format.rows * format.columns.length;
  const count = 20_000;
  const cells = dealCells(format, 'marks', count);
  const wrong = marker(dealBatch(format, 'marks', count, 1)).findIndex((marks, ticket) =>
    cells
      .subarray(ticket * size, (ticket + 1) * size)
      .some((number, cell) => (number === 0 || drawn.includes(number)) !== hasCell(marks, cell)),
  );
  expect(wrong).toBe(-1);
});
