import { FORMATS, parseFormat } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { PrintJob } from '@parlour/print/job';
import { freshSeed } from '@parlour/rng/seed';
import { useState, type ReactNode } from 'react';
import { BadLink } from '../../play/bad-link.tsx';
import { WideLayout } from '../../play/layout.tsx';
import { replaceQuery, useQuery } from '../../shell/address.ts';
import { CardsForm } from './form.tsx';

/** The code is public, so it need only differ from other series and be easy to copy off a card. */
const SERIES_LENGTH = 8;

/** The address keeps the series that was printed, so that a reload can reprint from it. */
function remember({ format, series }: PrintJob): void {
  replaceQuery(new URLSearchParams({ format, seed: series }));
}

export function CardsScreen(): ReactNode {
  const query = useQuery();
  const [fresh] = useState(() => freshSeed(SERIES_LENGTH));
  const format = parseFormat(query.get('format') ?? undefined);
  const series = query.get('seed');
  if (!format.ok) return <BadLink problem={format.problem} />;
  return (
    <WideLayout title={t('web.cards.title')} summary={t('web.cards.summary')}>
      <CardsForm
        series={fresh}
        canChangeSeries
        formats={Object.values(FORMATS).map(({ id }) => ({ format: id }))}
        linked={{
          ...(query.has('format') && { format: format.value.id }),
          ...(series !== null && { series }),
        }}
        onUnlinked={() => replaceQuery('')}
        onPrinted={remember}
      />
    </WideLayout>
  );
}
