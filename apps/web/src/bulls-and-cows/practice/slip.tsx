import { sayIn, useColours } from '@parlour/client/internal/bulls-and-cows';
import { bullsInvitation } from '@parlour/engine/internal/bulls-and-cows';
import { describeSlip, findSlip, type Slip } from '@parlour/engine/internal/practice';
import { formatLink } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { platform } from '../../play/use-session.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { askReview } from '../coach/remote.ts';

/** Leads to the player's costliest guess. The coach is only fetched once that is asked for. */
export function OwnSlip(): ReactNode {
  const [found, setFound] = useState<Slip | 'looking' | 'none'>();
  async function look(): Promise<void> {
    setFound('looking');
    setFound((await findSlip(platform.store, askReview).catch(() => undefined)) ?? 'none');
  }
  return (
    <Panel title={t('screen.practice.slip')}>
      <div role="status" className="stack tight">
        {typeof found === 'object' ? (
          <Found slip={found} />
        ) : (
          <Remark>
            {found === 'looking' && t('screen.review.grading')}
            {found === 'none' && t('screen.practice.no-slip')}
            {!found && t('web.practice.slip.about')}
          </Remark>
        )}
      </div>
      {!found && <Button onClick={() => void look()}>{t('web.practice.slip.find')}</Button>}
    </Panel>
  );
}

function Found({ slip }: { slip: Slip }): ReactNode {
  const [colours] = useColours(slip.retry);
  return (
    <>
      <p>{sayIn(colours, describeSlip(slip))}</p>
      <ButtonLink href={formatLink(bullsInvitation(slip.retry, ''))}>
        {t('web.practice.slip.replay')}
      </ButtonLink>
    </>
  );
}
