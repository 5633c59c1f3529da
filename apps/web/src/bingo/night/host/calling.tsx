import { describeCorrected, unwonPrizes, winnersOfOpen } from '@parlour/engine/internal/night';
import { DRAW_QUESTION, MODES, type Mode } from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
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
      {night.isAskingToDraw && <DrawQuestion night={night} />}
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
      {isDrawing && mode === 'timer' && <Pace night={night} />}
      {night.host.typed.length > 0 && !view.asked && <CorrectCall night={night} />}
      <Voice night={night} />
    </Panel>
  );
}

function DrawQuestion({ night: { view, desk } }: { night: Hosting }): ReactNode {
  return (
    <>
      <Notice>{view.deck ? t('screen.night.hat.draw-question') : say(DRAW_QUESTION)}</Notice>
      <ButtonRow>
        <Button onClick={() => desk.prefer({ mode: 'drum' })}>
          {view.deck ? t('web.night.deck.keep-hat') : t('web.night.desk.keep-drum')}
        </Button>
        <Button onClick={() => void desk.drawAnyway()}>
          {view.deck ? t('web.night.deck.draw-anyway') : t('web.night.desk.draw-anyway')}
        </Button>
      </ButtonRow>
    </>
  );
}

function CorrectCall({ night }: { night: Hosting }): ReactNode {
  const [isOpen, setOpen] = useDraft(`${night.place}/correcting-${night.view.game}`, false);

  function open(): void {
    night.desk.pause();
    setOpen(true);
  }

  return (
    <>
      <Button tone="quiet" icon="pencil" aria-haspopup="dialog" onClick={open}>
        {t('web.night.correct.title')}
      </Button>
      <WithParts isUrgent>
        {isOpen &&
          (({ Correction }) => <Correction night={night} onClose={() => setOpen(false)} />)}
      </WithParts>
    </>
  );
}

function Pace({ night: { view, desk, running, seconds } }: { night: Hosting }): ReactNode {
  return (
    <div className={styles.pace} data-repeats>
      <Button
        tone="quiet"
        icon="minus"
        aria-label={t('web.night.desk.fewer-seconds')}
        onClick={() => desk.prefer({ seconds: seconds - 1 })}
      />
      <span role="status">
        {!running
          ? t('web.night.desk.pace-paused', { seconds })
          : view.deck
            ? t('web.night.deck.pace', { seconds })
            : t('web.night.desk.pace', { seconds })}
      </span>
      <Button
        tone="quiet"
        icon="plus"
        aria-label={t('web.night.desk.more-seconds')}
        onClick={() => desk.prefer({ seconds: seconds + 1 })}
      />
    </div>
  );
}
