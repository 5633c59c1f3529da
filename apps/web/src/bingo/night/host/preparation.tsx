import { topRowOf } from '@parlour/engine/internal/bingo';
import { describeCards } from '@parlour/engine/internal/night';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Fold, Panel, Remark } from '../../../ui/panel.tsx';
import styles from './preparation.module.css';
import type { Hosting } from './use-hosting.ts';
import { WithDialogs } from './with-dialogs.tsx';

interface PreparationProps {
  night: Hosting;
  onPrint: () => void;
  onProject: () => void;
}

export function Preparation({ night, onPrint, onProject }: PreparationProps): ReactNode {
  const { words, format, series, game } = night.view;
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <Panel title="Before the first ball">
      <ol className={styles.steps}>
        <li>
          <div className={styles.step}>
            <div>
              <h3>Hand out the cards</h3>
              <Remark>
                {describeCards(night.view)}{' '}
                {night.host.hasGivenSeries &&
                  `Card 1 should begin ${topRowOf(format, series, 1).join(' ')}.`}
              </Remark>
            </div>
            <Button onClick={onPrint}>Print or sell</Button>
          </div>
        </li>
        <li>
          <div className={styles.step}>
            <div>
              <h3>Put the game on the wall</h3>
              <Remark>Drag its window to the projector, and click it.</Remark>
            </div>
            <Button onClick={onProject}>Open the projector</Button>
          </div>
        </li>
        {game === 1 && night.desk.hasFile && (
          <li>
            <div className={styles.step}>
              <div>
                <h3>Keep a copy</h3>
                <Remark>
                  Playing another day? A browser may clear the night, as Safari does after a week.
                </Remark>
              </div>
              <Button icon="download" onClick={night.download}>
                Keep its file
              </Button>
            </div>
          </li>
        )}
      </ol>

      <Fold
        onToggle={() => setUnfolded(true)}
        title="Show that it is fair"
        value={words ? 'Words mixed in' : 'Optional'}
      >
        <WithDialogs isUrgent={false}>
          {isUnfolded && (({ Fairness }) => <Fairness night={night} />)}
        </WithDialogs>
      </Fold>
    </Panel>
  );
}
