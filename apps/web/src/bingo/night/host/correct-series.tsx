import { useDraft } from '@parlour/client/internal/screens';
import { nightMove } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { SeriesField } from '../series-field.tsx';
import { MoveForm } from './move-form.tsx';
import type { Hosting } from './use-hosting.ts';

interface CorrectSeriesProps {
  night: Hosting;
  /** The card that the host has in hand. */
  serial?: number;
}

export function CorrectSeries({ night, serial }: CorrectSeriesProps): ReactNode {
  const { series } = night.view;
  const [typed, setTyped] = useDraft(`${night.place}/series`, series);
  return (
    <MoveForm
      night={night}
      play={() => night.desk.play(nightMove('series', typed))}
      onDone={() => setTyped(series)}
    >
      <SeriesField
        games={[night.view]}
        value={typed}
        onChange={setTyped}
        serial={serial}
        dealing={night.view}
      />
      <Button type="submit">{t('web.night.series.correct')}</Button>
    </MoveForm>
  );
}
