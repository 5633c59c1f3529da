import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { pageOf } from '../shell/page.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';

function NotFound(): ReactNode {
  return (
    <DeadEnd
      tiles="404"
      title={t('web.shell.not-found.title')}
      advice={t('web.shell.not-found.advice')}
    >
      <ButtonLink href="/bulls" tone="primary">
        {t('web.shell.not-found.bulls')}
      </ButtonLink>
      <ButtonLink href="/bingo">{t('web.shell.not-found.bingo')}</ButtonLink>
    </DeadEnd>
  );
}

export default pageOf(NotFound, t('web.page.not-found'), { isIndexed: false });
