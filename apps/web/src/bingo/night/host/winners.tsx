import { fileStemOf, gamesOf, winnersAsCsv, type NightView } from '@parlour/engine/internal/night';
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
      <Panel title={view.closed ? view.message : 'The night so far'}>
        <ButtonRow>
          {night.desk.hasFile && (
            <Button
              tone={view.closed ? 'primary' : 'plain'}
              icon="download"
              onClick={night.download}
            >
              The night's file
            </Button>
          )}
          <Button icon="download" onClick={() => downloadWinners(view)}>
            Winners as CSV
          </Button>
          {view.closed ? (
            <ButtonLink href="/bingo/audit" tone="quiet">
              Audit a night
            </ButtonLink>
          ) : (
            <CloseNight night={night} tone="plain" />
          )}
        </ButtonRow>
        <Digest view={view} />
        <Remark>
          {view.closed
            ? 'Keep the file, since a browser may clear what it has stored. With it, anyone can audit every ball and winner.'
            : night.desk.hasFile
              ? 'The file moves the night to another browser or to the terminal. Until the night is closed it gives away the balls to come, so keep it to yourself.'
              : "The night's file comes once the room is closed: until then it would give away the balls."}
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
  const name = `${fileStemOf(view)}-winners.csv`;
  download(new File([winnersAsCsv(view)], name, { type: 'text/csv' }));
}
