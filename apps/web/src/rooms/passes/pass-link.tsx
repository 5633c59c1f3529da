import type { Result } from '@parlour/engine';
import { say, t } from '@parlour/messages';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Remark } from '../../ui/panel.tsx';
import { JoinLink, LoopbackNotice } from '../join-link.tsx';
import { holdStream } from '../keep-live.ts';
import { WAITING } from '../late.tsx';
import { QrCode } from '../qr-code.tsx';
import styles from './passes.module.css';
import { useSecret } from './use-secret.ts';

interface PassLinkProps {
  request: () => Promise<Result<string>>;
  /** What to do with the link. */
  advice: string;
}

/** Makes a one-use link as it appears. It is kept nowhere, so it is gone once its dialog closes. */
export function PassLink({ request, advice }: PassLinkProps): ReactNode {
  const { answer, make } = useSecret();
  const makeFirst = useEffectEvent(() => make(request));
  useEffect(() => makeFirst(), []);
  // The host may be in another app, sending the link, when it is used.
  useEffect(() => holdStream(), []);
  if (!answer) return <p role="status">{WAITING}</p>;
  if (!answer.ok) {
    return (
      <>
        <Notice>{say(answer.problem)}</Notice>
        <Button onClick={() => make(request)}>{t('web.hall.copy.retry')}</Button>
      </>
    );
  }
  return (
    <div className={styles.link}>
      <QrCode link={answer.value} />
      <div className="stack">
        <p>{advice}</p>
        <JoinLink label={t('web.pass.link')} link={answer.value} />
        <Remark>{t('web.pass.keep-private')}</Remark>
        <LoopbackNotice link={answer.value} />
      </div>
    </div>
  );
}
