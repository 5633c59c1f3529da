import { FORMATS } from '@parlour/engine/internal/bingo';
import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import styles from '../columns.module.css';
import { DrawFacts, Results } from '../results.tsx';
import { CloseNight } from './close-night.tsx';
import type { Hosting } from './use-hosting.ts';

/** Between games: the results, and the ways on. */
export function Interval({ night, onPlan }: { night: Hosting; onPlan: () => void }): ReactNode {
  const { view, host, caller, pace } = night;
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
          {host.next && (
            <Button tone="primary" icon="play" onClick={() => void caller.press('next')}>
              {host.next}
            </Button>
          )}
          <Button icon="plus" onClick={() => void caller.press('again')}>
            One more like this
          </Button>
          <Button icon="pencil" onClick={onPlan}>
            Change the programme
          </Button>
          <CloseNight night={night} tone={host.next ? 'plain' : 'primary'} />
        </ButtonRow>
        {pace.problem && <Notice>{pace.problem}</Notice>}
      </Panel>
      <Panel title={`Game ${view.game} has ended`}>
        <Results game={view} />
        <DrawFacts game={view} />
      </Panel>
    </div>
  );
}
