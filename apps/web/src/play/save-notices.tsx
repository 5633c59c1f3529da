import type { Problem } from '@parlour/engine';
import { say } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Notice } from '../ui/notice.tsx';

/** What a session says about saving. Once dismissed, a notice is not repeated after each move. */
export function SaveNotices({ notices }: { notices: readonly Problem[] }): ReactNode {
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  return notices
    .map(say)
    .filter((message) => !dismissed.includes(message))
    .map((message) => (
      <Notice key={message} onDismiss={() => setDismissed([...dismissed, message])}>
        {message}
      </Notice>
    ));
}
