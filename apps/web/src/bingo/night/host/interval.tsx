import {
  extendingMove,
  INTERVAL_MINUTES,
  intervalMove,
  rewordingMove,
} from '@parlour/client/internal/night';
import { ok } from '@parlour/engine';
import type { Interval } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Field } from '../../../ui/form.tsx';
import { Remark } from '../../../ui/panel.tsx';
import { IntervalBand } from '../interval-band.tsx';
import { useIntervalDialog } from './interval-button.tsx';
import { MoveForm } from './move-form.tsx';
import type { Hosting } from './use-hosting.ts';
import { Waiting } from './waiting.tsx';

/** An interval that is under way, with the means to lengthen and end it. */
export function IntervalUnderWay({
  night,
  interval,
}: {
  night: Hosting;
  interval: Interval;
}): ReactNode {
  const { desk } = night;
  const [, setOpen] = useIntervalDialog(night);
  return (
    <IntervalBand interval={interval}>
      <div className="wrap">
        <Button tone="primary" icon="play" onClick={() => void desk.press('resume')}>
          {t('web.interval.resume')}
        </Button>
        <Button icon="plus" onClick={() => void desk.press(extendingMove(interval))}>
          {t('web.interval.extend', { minutes: INTERVAL_MINUTES.more })}
        </Button>
        <Button
          tone="quiet"
          icon="pencil"
          compact
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          {t('web.interval.change')}
        </Button>
      </div>
    </IntervalBand>
  );
}

/** Starts an interval, or changes the one that is under way. */
export function IntervalDialog({
  night,
  onClose,
}: {
  night: Hosting;
  onClose: () => void;
}): ReactNode {
  const { interval } = night.view;
  const first = useRef<HTMLInputElement>(null);
  // After the dialog has opened, which moves the focus to its first button.
  useEffect(() => first.current?.focus(), []);
  return (
    <Dialog title={t('web.interval.title')} onClose={onClose}>
      <Waiting night={night} />
      <MoveForm
        night={night}
        draft={`${night.place}/interval`}
        play={async ({ minutes = '', message = '' }) => {
          const move =
            interval && minutes.trim() === ''
              ? ok(rewordingMove(interval, message))
              : intervalMove(minutes, message);
          return move.ok ? night.desk.play(move.value) : move;
        }}
        onDone={onClose}
      >
        <Field
          ref={first}
          name="minutes"
          label={t('web.interval.minutes')}
          inputMode="numeric"
          placeholder={
            interval?.until ? t('web.interval.same-countdown') : t('web.interval.no-countdown')
          }
        />
        <Field
          name="message"
          label={t('web.interval.message')}
          placeholder={t('web.interval.example')}
          defaultValue={interval?.message}
        />
        <Button type="submit" tone="primary">
          {interval ? t('web.interval.save') : t('web.interval.start')}
        </Button>
      </MoveForm>
      <Remark>{t('web.interval.advice')}</Remark>
    </Dialog>
  );
}
