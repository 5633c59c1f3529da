import { formatOf } from '@parlour/engine/internal/bingo';
import { nameGame, type GamePlan, type NightView } from '@parlour/engine/internal/night';
import { nameNext } from '@parlour/client/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Panel, Remark } from '../../../ui/panel.tsx';
import styles from '../columns.module.css';
import { PageTab } from '../page-tab.tsx';
import { FoldedDraw, Results } from '../results.tsx';
import { CloseNight } from './close-night.tsx';
import { IntervalButton } from './interval-button.tsx';
import type { Hosting } from './use-hosting.ts';

interface BetweenGamesProps {
  night: Hosting;
  onPlan: (() => void) | undefined;
}

export function BetweenGames({ night, onPlan }: BetweenGamesProps): ReactNode {
  const { view, host, desk, problem } = night;
  const next = nameNext(view);
  const [coming] = host.unplayed;
  return (
    <div className={styles.columns}>
      <Panel title={t('web.night.interval.title')}>
        <p>
          {describeComing(view, coming)} <PageTab page={coming?.page} />
        </p>
        <ButtonRow>
          {next && (
            <Button tone="primary" icon="play" onClick={() => void desk.press('next')}>
              {next}
            </Button>
          )}
          <IntervalButton night={night} tone="plain" />
          {desk.may('again') && (
            <Button icon="plus" onClick={() => void desk.press('again')}>
              {t('web.night.interval.again')}
            </Button>
          )}
          {onPlan && (
            <Button icon="pencil" onClick={onPlan}>
              {t('web.night.interval.replan')}
            </Button>
          )}
          {desk.may('close') && <CloseNight night={night} tone={next ? 'plain' : 'primary'} />}
        </ButtonRow>
        {view.page && desk.may('again') && (
          <Remark>{t('web.night.interval.same-page', { page: view.page })}</Remark>
        )}
        {problem && <Notice>{say(problem)}</Notice>}
      </Panel>
      <Panel title={t('web.night.game-ended', { game: view.game })}>
        <Results game={view} />
        <FoldedDraw game={view} />
      </Panel>
    </div>
  );
}

function describeComing(view: NightView, coming: GamePlan | undefined): string {
  if (!coming) return t('web.night.interval.last');
  const [game, { format, page }] = [view.game + 1, coming];
  return page
    ? t('web.interval.next', { game: nameGame({ ...coming, game }) })
    : t('web.night.interval.coming', {
        game,
        format: formatOf(coming).name,
        sameCards: String(format === view.format),
      });
}
