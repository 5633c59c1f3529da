import { describeCorrected, unwonPrizes, winnersOfOpen } from '@parlour/engine/internal/night';
import { MODES, type Mode } from '@parlour/client/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { Segments } from '../../../ui/segments.tsx';
import { isOnControl, useKeys } from '../../../ui/use-keys.ts';
import { buttonOf } from '../clicker.ts';
import styles from './calling.module.css';
import { Asking, DeckCall } from './deck/parts.ts';
import { Drum } from './drum.tsx';
import { LatestBall } from './latest-ball.tsx';
import { nameMainButton } from './main-button.ts';
import type { Hosting } from './use-hosting.ts';
import { Voice } from './voice/switches.tsx';
import { WithParts } from './with-parts.tsx';

export function Calling({ night }: { night: Hosting }): ReactNode {
  const { view, desk, mode, running, problem } = night;
  const { called, status } = view;
  const corrected = describeCorrected(view);
  const isDrawing = mode !== 'drum' && status !== 'all-called';
  const isWon = view.open
    ? view.undrawn !== undefined || unwonPrizes(view).length === 0
    : winnersOfOpen(view).length > 0;

  useKeys((event) => {
    const button = buttonOf(event);
    if (!button || (button === 'space' && isOnControl(event))) return;
    event.preventDefault();
    if (!event.repeat) void desk.click(button);
  });

  const undo = (
    <Button icon="undo" data-repeats onClick={() => void desk.press('undo')}>
      {t('web.night.desk.undo')}
    </Button>
  );
  return (
    <Panel>
      <div className={styles.main}>
        {view.deck ? <DeckCall night={night} /> : <LatestBall view={view} />}
        <div className={styles.presses}>
          {status !== 'all-called' && mode === 'drum' ? (
            <Drum night={night}>{undo}</Drum>
          ) : (
            <div className={styles.controls}>
              {isDrawing ? (
                <Button
                  tone={isWon ? 'plain' : 'primary'}
                  {...(mode === 'timer'
                    ? { icon: running ? 'pause' : 'play' }
                    : { 'data-repeats': true })}
                  onClick={() => void desk.click('space')}
                >
                  {nameMainButton(night)}
                </Button>
              ) : (
                <p>
                  {view.deck
                    ? t('web.night.deck.all-called')
                    : t('web.night.desk.all-called', { balls: called.length })}
                </p>
              )}
              {undo}
            </div>
          )}
          {view.isQuiz && <Asking night={night} />}
          <div className="stack large">
            <Button icon="flag" aria-haspopup="dialog" onClick={() => desk.claims.open()}>
              {t('web.night.desk.check')}
            </Button>
          </div>
        </div>
      </div>
      {problem && <Notice>{say(problem)}</Notice>}
      <WithParts>
        {night.isAskingToDraw && (({ DrawQuestion }) => <DrawQuestion night={night} />)}
      </WithParts>
      {corrected && <Notice>{say(corrected)}</Notice>}
      <Segments
        label={t('web.night.desk.mode')}
        options={Object.keys(MODES) as Mode[]}
        value={mode}
        name={(option) =>
          option === 'drum' && view.deck ? t('web.night.deck.hat') : say(MODES[option])
        }
        onChange={(option) => desk.prefer({ mode: option })}
      />
      <WithParts>
        {isDrawing && mode === 'timer' && (({ Pace }) => <Pace night={night} />)}
      </WithParts>
      <WithParts isQuiet>
        {night.host.typed.length > 0 &&
          !view.asked &&
          (({ CorrectCall }) => <CorrectCall night={night} />)}
      </WithParts>
      <Voice night={night} />
    </Panel>
  );
}
