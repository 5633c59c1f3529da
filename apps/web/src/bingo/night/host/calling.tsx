import { ballName, FORMATS } from '@parlour/engine/internal/bingo';
import { counted } from '@parlour/engine/internal/shared';
import { DRAW_QUESTION, MODES, type Mode } from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { KeysRemark, Panel, Remark } from '../../../ui/panel.tsx';
import { Segments } from '../../../ui/segments.tsx';
import { isOnControl, useKeys } from '../../../ui/use-keys.ts';
import { Balls } from '../../ball.tsx';
import { Cup } from '../../cup.tsx';
import { buttonOf } from '../clicker.ts';
import styles from './calling.module.css';
import { Drum } from './drum.tsx';
import type { Hosting } from './use-hosting.ts';
import { WithDialogs } from './with-dialogs.tsx';

const RECENT_BALLS = 6;

export function Calling({ night }: { night: Hosting }): ReactNode {
  const { view, desk, mode, running, problem } = night;
  const { called, status } = view;
  const format = FORMATS[view.format];
  const [latest, ...recent] = called.slice(-RECENT_BALLS - 1).reverse();
  const isDrawing = mode !== 'drum' && status !== 'all-called';

  useKeys((event) => {
    const button = buttonOf(event);
    if (!button || (button === 'space' && isOnControl(event))) return;
    event.preventDefault();
    if (!event.repeat) void desk.click(button);
  });

  const undo = (
    <Button icon="undo" data-repeats onClick={() => void desk.press('undo')}>
      Undo
    </Button>
  );
  return (
    <Panel>
      <div className={styles.main}>
        <div className={styles.latest}>
          <Cup format={format} ball={latest} />
          <div>
            <h2>
              {latest === undefined ? 'Eyes down!' : `Call ${called.length} of ${format.balls}`}
            </h2>
            <p aria-hidden className={styles.message} data-message={view.message} />
            {recent.length > 0 && <Balls format={format} numbers={recent} label="Recent balls" />}
          </div>
          <p role="status" className="spoken">
            {latest !== undefined && ballName(format, latest)}
          </p>
        </div>
        <div className={styles.presses}>
          {status !== 'all-called' && mode === 'drum' ? (
            <Drum night={night}>{undo}</Drum>
          ) : (
            <div className={styles.controls}>
              {isDrawing ? (
                <Button
                  tone={
                    view.winners.some(({ prize }) => prize === view.prize) ? 'plain' : 'primary'
                  }
                  {...(mode === 'timer'
                    ? { icon: running ? 'pause' : 'play' }
                    : { 'data-repeats': true })}
                  onClick={() => void desk.click('space')}
                >
                  {labelOf(night)}
                </Button>
              ) : (
                <p>
                  All {format.balls} balls have been called. Check any claims, then end the game.
                </p>
              )}
              {undo}
            </div>
          )}
          <div className="stack large">
            <Button icon="flag" aria-haspopup="dialog" onClick={() => desk.openClaim()}>
              Check a claim
            </Button>
          </div>
        </div>
      </div>
      {problem && <Notice>{problem}</Notice>}
      {night.isAskingToDraw && (
        <>
          <Notice>{DRAW_QUESTION}</Notice>
          <ButtonRow>
            <Button onClick={() => desk.prefer({ mode: 'drum' })}>Keep to the drum</Button>
            <Button onClick={() => void desk.drawAnyway()}>Draw a ball</Button>
          </ButtonRow>
        </>
      )}
      {view.corrected && <Notice>{view.corrected}</Notice>}
      <Segments
        label="Way of calling"
        options={Object.keys(MODES) as Mode[]}
        value={mode}
        name={(option) => MODES[option]}
        onChange={(option) => desk.prefer({ mode: option })}
      />
      {isDrawing && mode === 'timer' && <Pace night={night} />}
      {night.host.typed.length > 0 && <CorrectCall night={night} />}
      <Voice night={night} />
    </Panel>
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
        Correct a call
      </Button>
      <WithDialogs isUrgent>
        {isOpen &&
          (({ Correction }) => <Correction night={night} onClose={() => setOpen(false)} />)}
      </WithDialogs>
    </>
  );
}

function labelOf({ view, running, mode }: Hosting): string {
  const isFirst = view.called.length === 0;
  if (mode === 'manual') return isFirst ? 'First ball' : 'Next ball';
  return running ? 'Pause' : isFirst ? 'Start' : 'Resume';
}

function Pace({ night: { desk, running, seconds } }: { night: Hosting }): ReactNode {
  return (
    <div className={styles.pace} data-repeats>
      <Button
        tone="quiet"
        icon="minus"
        aria-label="Fewer seconds"
        onClick={() => desk.prefer({ seconds: seconds - 1 })}
      />
      <span role="status">
        {running ? 'A ball' : 'Paused ·'} every {counted(seconds, 'second')}
      </span>
      <Button
        tone="quiet"
        icon="plus"
        aria-label="More seconds"
        onClick={() => desk.prefer({ seconds: seconds + 1 })}
      />
    </div>
  );
}

/** These are buttons, which a click leaves out of focus, so that Space goes on calling. */
function Voice({ night }: { night: Hosting }): ReactNode {
  const { desk, voice, nicknames, mode, isMute } = night;
  return (
    <div className={styles.foot}>
      <div className={styles.switches}>
        <button role="switch" aria-checked={voice} onClick={() => desk.prefer({ voice: !voice })}>
          Voice
        </button>
        {voice && (
          <button
            role="switch"
            aria-checked={nicknames}
            onClick={() => desk.prefer({ nicknames: !nicknames })}
          >
            Nicknames
          </button>
        )}
      </div>
      {voice && isMute && (
        <div role="status">
          <Remark>No voice answered, so read the balls out. A tap on the page may wake it.</Remark>
        </div>
      )}
      {mode !== 'drum' && (
        <KeysRemark>
          <kbd>Space</kbd> {mode === 'timer' ? 'pauses' : 'calls'}, <kbd>←</kbd> undoes,{' '}
          <kbd>C</kbd> checks.
        </KeysRemark>
      )}
    </div>
  );
}
