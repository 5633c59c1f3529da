import { isLoopback } from '@parlour/client/internal/rooms';
import { useState, type ReactNode } from 'react';
import { Copyable } from '../ui/copyable.tsx';
import { Notice } from '../ui/notice.tsx';
import { Remark } from '../ui/panel.tsx';
import styles from './rooms.module.css';

/** Where a join code is typed, as people would say it: "192.168.1.20:3000/room". */
export function joinAddressOf(link: string): string {
  return `${new URL(link).host}/room`;
}

export function JoinLink({ link }: { link: string }): ReactNode {
  const [outcome, setOutcome] = useState<string>();
  return (
    <div>
      <Copyable label="Link to join" text={link} report={setOutcome} />
      <div role="status">{outcome && <Remark>{outcome}</Remark>}</div>
    </div>
  );
}

export function LoopbackNotice({ link }: { link: string }): ReactNode {
  if (!isLoopback(link)) return null;
  return (
    <Notice>
      Only this computer can open the link. For other devices, restart with{' '}
      <code className={styles.command}>parlour serve --host 0.0.0.0</code> and reload; the room is
      kept.
    </Notice>
  );
}
