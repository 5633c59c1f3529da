import {
  describeNight,
  fileStemOf,
  gamesOf,
  winnersAsCsv,
  type NightView,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button, ButtonLink, ButtonRow } from '../../../ui/button.tsx';
import { download } from '../../../ui/download.ts';
import { Panel, Remark } from '../../../ui/panel.tsx';
import styles from '../columns.module.css';
import { Corrections, Digest, GamePanel } from '../results.tsx';
import { CloseNight } from './close-night.tsx';
import type { Hosting } from './use-hosting.ts';

export function Winners({ night }: { night: Hosting }): ReactNode {
  const { view } = night;
  return (
    <>
      <Panel title={view.closed ? say(describeNight(view)) : t('web.night.winners.so-far')}>
        <ButtonRow>
          {night.desk.hasFile && (
            <Button
              tone={view.closed ? 'primary' : 'plain'}
              icon="download"
              onClick={night.download}
            >
              {t('web.night.winners.file')}
            </Button>
          )}
          <Button icon="download" onClick={() => downloadWinners(view)}>
            {t('web.night.winners.csv')}
          </Button>
          {view.closed ? (
            <ButtonLink href="/bingo/audit" tone="quiet">
              {t('web.night.winners.audit')}
            </ButtonLink>
          ) : (
            <CloseNight night={night} tone="plain" />
          )}
        </ButtonRow>
        <Digest view={view} />
        <Remark>
          {view.closed
            ? t('web.night.winners.keep-file')
            : night.desk.hasFile
              ? t('web.night.winners.secret-file')
              : t('web.night.winners.no-file-yet')}
        </Remark>
      </Panel>
      <div className={styles.columns}>
        {gamesOf(view).map((game) => (
          <GamePanel key={game.game} game={game}>
            <Corrections game={game} />
          </GamePanel>
        ))}
      </div>
    </>
  );
}

function downloadWinners(view: NightView): void {
  const name = t('web.night.winners.file-name', { night: fileStemOf(view, say) });
  download(new File([winnersAsCsv(view, say)], `${name}.csv`, { type: 'text/csv' }));
}
