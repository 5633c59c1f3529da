import { ballName, formatOf } from '@parlour/engine/internal/bingo';
import {
  countBalls,
  describeCorrected,
  describeNight,
  unwonPrizes,
  winnersOfOpen,
} from '@parlour/engine/internal/night';
import { DRAW_QUESTION, MODES, type Mode } from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import { lazy, Suspense, type ReactNode } from 'react';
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
import { WithParts } from './with-parts.tsx';

const VoiceSettings = lazy(async () => ({
  default: (await import('./voice/settings.tsx')).VoiceSettings,
}));

const RECENT_BALLS = 6;

export function Calling({ night }: { night: Hosting }): ReactNode {
  const { view, desk, mode, running, problem } = night;
  const { called, status } = view;
  const format = formatOf(view);
  const [latest, ...recent] = called.slice(-RECENT_BALLS - 1).reverse();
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
        <div className={styles.latest}>
          <Cup format={format} ball={latest} />
          <div>
            <h2>
              {latest === undefined
                ? t('web.night.eyes-down')
                : t('web.night.desk.call', { call: called.length, balls: countBalls(view) })}
            </h2>
            <p aria-hidden className={styles.message} data-message={say(describeNight(view))} />
            {recent.length > 0 && (
              <Balls format={format} numbers={recent} label={t('web.night.recent-balls')} />
            )}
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
                  tone={isWon ? 'plain' : 'primary'}
                  {...(mode === 'timer'
                    ? { icon: running ? 'pause' : 'play' }
                    : { 'data-repeats': true })}
                  onClick={() => void desk.click('space')}
                >
                  {labelOf(night)}
                </Button>
              ) : (
                <p>{t('web.night.desk.all-called', { balls: called.length })}</p>
              )}
              {undo}
            </div>
          )}
          <div className="stack large">
            <Button icon="flag" aria-haspopup="dialog" onClick={() => desk.claims.open()}>
              {t('web.night.desk.check')}
            </Button>
          </div>
        </div>
      </div>
      {problem && <Notice>{say(problem)}</Notice>}
      {night.isAskingToDraw && (
        <>
          <Notice>{say(DRAW_QUESTION)}</Notice>
          <ButtonRow>
            <Button onClick={() => desk.prefer({ mode: 'drum' })}>
              {t('web.night.desk.keep-drum')}
            </Button>
            <Button onClick={() => void desk.drawAnyway()}>
              {t('web.night.desk.draw-anyway')}
            </Button>
          </ButtonRow>
        </>
      )}
      {corrected && <Notice>{say(corrected)}</Notice>}
      <Segments
        label={t('web.night.desk.mode')}
        options={Object.keys(MODES) as Mode[]}
        value={mode}
        name={(option) => say(MODES[option])}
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
        {t('web.night.correct.title')}
      </Button>
      <WithParts isUrgent>
        {isOpen &&
          (({ Correction }) => <Correction night={night} onClose={() => setOpen(false)} />)}
      </WithParts>
    </>
  );
}

function labelOf({ view, running, mode }: Hosting): string {
  const isFirst = view.called.length === 0;
  if (mode === 'manual')
    return isFirst ? t('web.night.desk.first-ball') : t('web.night.desk.next-ball');
  return running
    ? t('web.night.desk.pause')
    : isFirst
      ? t('web.night.desk.start')
      : t('web.night.desk.resume');
}

function Pace({ night: { desk, running, seconds } }: { night: Hosting }): ReactNode {
  return (
    <div className={styles.pace} data-repeats>
      <Button
        tone="quiet"
        icon="minus"
        aria-label={t('web.night.desk.fewer-seconds')}
        onClick={() => desk.prefer({ seconds: seconds - 1 })}
      />
      <span role="status">
        {running
          ? t('web.night.desk.pace', { seconds })
          : t('web.night.desk.pace-paused', { seconds })}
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

/** These are buttons, which a click leaves out of focus, so that Space goes on calling. */
function Voice({ night }: { night: Hosting }): ReactNode {
  const { desk, voice, nicknames, mode, isMute } = night;
  const [isSetting, setSetting] = useDraft(`${night.place}/setting-voice`, false);

  function openSettings(): void {
    desk.pause();
    setSetting(true);
  }

  return (
    <div className={styles.foot}>
      <div className={styles.switches}>
        <button role="switch" aria-checked={voice} onClick={() => desk.prefer({ voice: !voice })}>
          {t('web.night.desk.voice')}
        </button>
        {voice && (
          <button
            role="switch"
            aria-checked={nicknames}
            onClick={() => desk.prefer({ nicknames: !nicknames })}
          >
            {t('web.night.desk.nicknames')}
          </button>
        )}
        {voice && (
          <Button
            tone="quiet"
            icon="sliders"
            aria-haspopup="dialog"
            aria-label={t('screen.voice.settings')}
            title={t('screen.voice.settings')}
            onClick={openSettings}
          />
        )}
      </div>
      {isSetting && (
        <Suspense>
          <VoiceSettings night={night} onClose={() => setSetting(false)} />
        </Suspense>
      )}
      {voice && isMute && (
        <div role="status">
          <Remark>{t('web.night.desk.mute')}</Remark>
        </div>
      )}
      {mode !== 'drum' && (
        <KeysRemark>
          {rich('web.night.desk.keys', { mode, check: 'C', kbd: (key) => <kbd>{key}</kbd> })}
        </KeysRemark>
      )}
    </div>
  );
}
