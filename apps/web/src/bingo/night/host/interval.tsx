import { FORMATS } from '@parlour/engine/internal/bingo';
import { nameNext } from '@parlour/client/internal/night';
import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import styles from '../columns.module.css';
import { FoldedDraw, Results } from '../results.tsx';
import { CloseNight } from './close-night.tsx';
import type { Hosting } from './use-hosting.ts';

export function Interval({ night, onPlan }: { night: Hosting; onPlan: () => void }): ReactNode {
  const { view, host, desk, problem } = night;
  const next = nameNext(view);
  const [coming] = host.unplayed;
  return (
    <div className={styles.columns}>
      <Panel title="What next?">
        <p>
          {coming
            ? `Game ${view.game + 1} is ${FORMATS[coming.format].title}${coming.format === view.format ? ', on the same cards' : ', which has cards of its own'}.`
            : 'That was the last game on the programme.'}
        </p>
        <ButtonRow>
          {next && (
            <Button tone="primary" icon="play" onClick={() => void desk.press('next')}>
              {next}
            </Button>
          )}
          <Button icon="plus" onClick={() => void desk.press('again')}>
            One more like this
          </Button>
          <Button icon="pencil" onClick={onPlan}>
            Change the programme
          </Button>
          <CloseNight night={night} tone={next ? 'plain' : 'primary'} />
        </ButtonRow>
        {problem && <Notice>{problem}</Notice>}
      </Panel>
      <Panel title={`Game ${view.game} has ended`}>
        <Results game={view} />
        <FoldedDraw game={view} />
      </Panel>
    </div>
  );
}
