import { topRowOf } from '@parlour/engine/internal/bingo';
import { describeCards, formatCommitment, nightMove } from '@parlour/engine/internal/night';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Field, FieldRow } from '../../../ui/form.tsx';
import { Fold, Panel, Remark } from '../../../ui/panel.tsx';
import styles from './preparation.module.css';
import { MoveForm } from './move-form.tsx';
import type { Hosting } from './use-hosting.ts';

interface PreparationProps {
  night: Hosting;
  onPrint: () => void;
  onProject: () => void;
}

export function Preparation({ night, onPrint, onProject }: PreparationProps): ReactNode {
  const { commitment, words, format, series, game } = night.view;
  const field = `words-${game}`;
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
      <Fold title="Show that it is fair" value={words ? 'Words mixed in' : 'Optional'}>
        <code className={styles.commitment}>{formatCommitment(commitment)}</code>
        <Remark>
          If you like, let a guest photograph this commitment. Then ask the hall for a few words:
          they reshuffle the balls, so nobody can have picked the order.
        </Remark>
        <MoveForm
          night={night}
          draft={`${night.place}/words`}
          play={(fields) => night.desk.play(nightMove('words', fields[field]!))}
          // The clicker's keys do not call while a text box has the focus.
          onDone={() => (document.activeElement as HTMLElement | null)?.blur()}
        >
          <FieldRow>
            <Field name={field} label="The audience's words" defaultValue={words} />
            <Button type="submit">Mix in</Button>
          </FieldRow>
          <div role="status">{words && <Remark>Mixed in: “{words}”</Remark>}</div>
        </MoveForm>
      </Fold>
    </Panel>
  );
}
