import { nameWinner, type WaitingClaim } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../../../ui/button.tsx';
import { Notice } from '../../../../ui/notice.tsx';
import { Panel, Remark } from '../../../../ui/panel.tsx';
import { MarkedCard } from '../../marked-card.tsx';
import type { Hosting } from '../use-hosting.ts';
import styles from './deck.module.css';

/** The rest wait their turn. */
const MOST_SHOWN = 4;

/** In place of the calling, where there is no caller: the claims that wait for the host. */
export function Uncalled({ night }: { night: Hosting }): ReactNode {
  const { view, desk, problem } = night;
  const { shouts = [] } = view;
  const more = shouts.length - MOST_SHOWN;
  return (
    <Panel
      title={
        shouts.length > 0 ? t('web.night.uncalled.did-it-happen') : t('screen.rules.no-caller')
      }
    >
      <p role="status" className={shouts.length > 0 ? 'spoken' : undefined}>
        {shouts.length > 0
          ? t('web.night.uncalled.waiting', { count: shouts.length })
          : desk.night.isRoom
            ? t('web.night.uncalled.room-advice')
            : t('web.night.uncalled.advice')}
      </p>
      {problem && <Notice>{say(problem)}</Notice>}
      {shouts.slice(0, MOST_SHOWN).map((claim) => (
        <Shout key={claim.serial} night={night} claim={claim} />
      ))}
      {more > 0 && <Remark>{t('web.night.uncalled.more', { count: more })}</Remark>}
      <div className="stack large">
        <Button
          tone={shouts.length > 0 || view.winners.length > 0 ? 'plain' : 'primary'}
          icon="flag"
          aria-haspopup="dialog"
          onClick={() => desk.claims.open()}
        >
          {t('web.night.desk.check')}
        </Button>
      </div>
    </Panel>
  );
}

function Shout({
  night: { view, desk },
  claim,
}: {
  night: Hosting;
  claim: WaitingClaim;
}): ReactNode {
  const who = say(nameWinner(claim));
  return (
    <div role="group" aria-label={who} className="stack tight">
      <h3>{who}</h3>
      <div className={styles.card}>
        <MarkedCard view={view} claim={claim} />
      </div>
      <div className={styles.asking}>
        <Button tone="primary" onClick={() => void desk.claims.accept(claim)}>
          {t('web.night.uncalled.accept')}
        </Button>
        <Button onClick={() => void desk.claims.decline(claim)}>
          {t('web.night.uncalled.decline')}
        </Button>
      </div>
    </div>
  );
}
