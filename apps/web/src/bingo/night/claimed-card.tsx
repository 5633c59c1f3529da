import { FORMATS } from '@parlour/engine/internal/bingo';
import type { NightView, Verdict } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Ticket } from '../ticket.tsx';

/** A claimed card, with its nearest way to win outlined. It fills its positioned parent. */
export function ClaimedCard({ view, verdict }: { view: NightView; verdict: Verdict }): ReactNode {
  const { id, mask } = verdict.card.prizes[0]!;
  return (
    <Ticket
      format={FORMATS[view.format]}
      card={verdict.card}
      label={t('web.night.card', { serial: verdict.serial })}
      wanted={id === 'full' ? 0 : mask}
      fit
    />
  );
}
