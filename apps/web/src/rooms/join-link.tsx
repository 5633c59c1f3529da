import { isLoopback } from '@parlour/client/internal/rooms';
import { t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import { useState, type ReactNode } from 'react';
import { Copyable } from '../ui/copyable.tsx';
import { Notice } from '../ui/notice.tsx';
import { Remark } from '../ui/panel.tsx';
import styles from './rooms.module.css';

/** Where a join code is typed, as people would say it: "192.168.1.20:3000/room". */
export function joinAddressOf(link: string): string {
  return `${new URL(link).host}/room`;
}

export function JoinLink({ link, label }: { link: string; label?: string }): ReactNode {
  const [outcome, setOutcome] = useState<string>();
  return (
    <div>
      <Copyable label={label ?? t('web.room.link')} text={link} report={setOutcome} />
      <div role="status">{outcome && <Remark>{outcome}</Remark>}</div>
    </div>
  );
}

export function LoopbackNotice({ link }: { link: string }): ReactNode {
  if (!isLoopback(link)) return null;
  return (
    <Notice>
      {rich('web.room.loopback', {
        command: 'parlour serve --host 0.0.0.0',
        code: (text) => <code className={styles.command}>{text}</code>,
      })}
    </Notice>
  );
}
