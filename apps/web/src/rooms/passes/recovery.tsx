import { ok, type Result } from '@parlour/engine';
import { parseJoinCode, parsePass } from '@parlour/engine/internal/shared';
import type { RoomSeat } from '@parlour/client/internal/rooms';
import { t } from '@parlour/messages';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field, Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Remark } from '../../ui/panel.tsx';
import { Late, WAITING } from '../late.tsx';
import { accessTo, seats } from '../seats.ts';
import { untilAnswered } from '../until-answered.ts';
import { useIsShown } from '../use-is-shown.ts';
import styles from './passes.module.css';

export interface RecoveryProps {
  /** The room's, if the page knows it. */
  code?: string;
  onSeated: (seat: RoomSeat) => void;
  onClose: () => void;
}

interface Codes {
  readonly code: string;
  readonly pass: string;
}

const AS_CODE = { autoCapitalize: 'characters', autoCorrect: 'off', spellCheck: false };

/** Takes a room over by its recovery code. The form has no draft, since that would store a secret. */
export function Recovery({ code, onSeated, onClose }: RecoveryProps): ReactNode {
  const isShown = useIsShown();
  const [isBusy, setBusy] = useState(false);
  const fields = useRef<HTMLDivElement>(null);
  // After the dialog has opened, which moves the focus to its first button.
  useEffect(() => fields.current?.querySelector('input')?.focus(), []);

  async function recover({ code, pass }: Codes): Promise<Result<unknown>> {
    setBusy(true);
    const seat = await untilAnswered(() => seats.redeem(accessTo(code), pass), isShown);
    setBusy(false);
    if (seat.ok) onSeated(seat.value);
    return seat;
  }

  return (
    <Dialog title={t('web.pass.recovery.title')} onClose={onClose}>
      <Form parse={(typed) => readCodes(code ?? typed.code, typed.pass)} onSubmit={recover}>
        <div ref={fields} className={styles.codes}>
          {!code && <Field name="code" label={t('web.room.code')} {...AS_CODE} />}
          <Field name="pass" label={t('web.moving.code.title')} enterKeyHint="go" {...AS_CODE} />
        </div>
        <Button type="submit" tone="primary">
          {t('web.pass.move')}
        </Button>
        {isBusy && (
          <Late>
            <Notice>{WAITING}</Notice>
          </Late>
        )}
      </Form>
      <Remark>
        {t('web.pass.recovery.advice')} {t('screen.recovery.needs-server')}
      </Remark>
    </Dialog>
  );
}

function readCodes(room: unknown, recovery: unknown): Result<Codes> {
  const [code, pass] = [parseJoinCode(String(room)), parsePass(String(recovery))];
  if (!code.ok) return code;
  return pass.ok ? ok({ code: code.value, pass: pass.value }) : pass;
}
