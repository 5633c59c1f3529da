import { nightMove } from '@parlour/engine/internal/night';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { SeriesField } from '../series-field.tsx';
import { MoveForm } from './move-form.tsx';
import type { Hosting } from './use-hosting.ts';

interface CorrectSeriesProps {
  night: Hosting;
  /** The card that the host has in hand. */
  serial?: number;
  onDone?: () => void;
}

export function CorrectSeries({ night, serial, onDone }: CorrectSeriesProps): ReactNode {
  const { format, series } = night.view;
  return (
    <MoveForm
      play={({ series = '' }) => night.desk.play(nightMove('series', series))}
      onDone={onDone}
    >
      <SeriesField key={series} format={format} initial={series} serial={serial} />
      <Button type="submit">Correct the code</Button>
    </MoveForm>
  );
}
