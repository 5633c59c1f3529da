import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Moved } from '../../rooms/bingo/moving/moved-night.tsx';
import { useMovedNights } from '../../rooms/bingo/moving/use-moved-nights.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { Loading } from '../../ui/loading.tsx';

export function Missing({ id }: { id: string }): ReactNode {
  const moved = useMovedNights();
  if (!moved) return <Loading />;
  const night = moved.find(({ record }) => record.id === id);
  if (night) return <Moved night={night} />;
  return (
    <DeadEnd
      tiles="???"
      title={t('web.night.missing.title')}
      advice={t('web.night.missing.advice')}
    >
      <ButtonLink href="/bingo/night" tone="primary">
        {t('web.night.missing.all-nights')}
      </ButtonLink>
    </DeadEnd>
  );
}
