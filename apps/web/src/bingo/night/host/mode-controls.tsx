// What the desk has only with a real drum, or with the timer.
import { drawQuestion } from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import styles from './calling.module.css';
import { Correction } from './correction.tsx';
import type { Hosting } from './use-hosting.ts';

export function DrawQuestion({ night: { view, desk } }: { night: Hosting }): ReactNode {
  return (
    <>
      <Notice>{say(drawQuestion(view))}</Notice>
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

export function CorrectCall({ night }: { night: Hosting }): ReactNode {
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
      {isOpen && <Correction night={night} onClose={() => setOpen(false)} />}
    </>
  );
}

export function Pace({ night: { view, desk, running, seconds } }: { night: Hosting }): ReactNode {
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
