import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.tsx';
import { DeadEnd } from '../../ui/dead-end.tsx';

export function Missing(): ReactNode {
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
