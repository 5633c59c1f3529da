import type { Audit } from '@parlour/engine/internal/night';
import { figure, say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import styles from './report.module.css';

/** What the replay says of the money, and of who handled it. */
export function Takings({ audit: { takings, notes = [] } }: { audit: Audit }): ReactNode {
  if (!takings && notes.length === 0) return null;
  const sold = takings && { book: takings.books, card: takings.cards, extra: takings.extras };
  return (
    <Panel title={takings ? t('web.audit.takings') : t('web.audit.notes')}>
      {sold && (
        <dl className={styles.sold}>
          {Object.entries(sold).map(([kind, count]) => (
            <div key={kind}>
              <dt>{t('takings.sold', { kind })}</dt>
              <dd className="lead">{say(figure(count))}</dd>
            </div>
          ))}
        </dl>
      )}
      {notes.map((note, index) => (
        <p key={index}>{say(note)}</p>
      ))}
    </Panel>
  );
}
