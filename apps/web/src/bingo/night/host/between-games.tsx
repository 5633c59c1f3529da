import { FORMATS } from '@parlour/engine/internal/bingo';
import { nameNext } from '@parlour/client/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import styles from '../columns.module.css';
import { FoldedDraw, Results } from '../results.tsx';
import { CloseNight } from './close-night.tsx';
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
          {coming
            ? t('web.night.interval.coming', {
                game: view.game + 1,
                format: FORMATS[coming.format].name,
                sameCards: String(coming.format === view.format),
              })
            : t('web.night.interval.last')}
        </p>
        <ButtonRow>
          {next && (
            <Button tone="primary" icon="play" onClick={() => void desk.press('next')}>
              {next}
            </Button>
          )}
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
        {problem && <Notice>{say(problem)}</Notice>}
      </Panel>
      <Panel title={t('web.night.game-ended', { game: view.game })}>
        <Results game={view} />
        <FoldedDraw game={view} />
      </Panel>
    </div>
  );
}
