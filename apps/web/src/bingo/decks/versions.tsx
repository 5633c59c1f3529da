import { fingerprintOf, type Deck } from '@parlour/engine/internal/bingo';
import { formatDate, t } from '@parlour/messages';
import { useEffect, useState, type ReactNode } from 'react';
import { Panel, Remark } from '../../ui/panel.tsx';
import { listVersions, watchVersions, type Version } from './saved.ts';
import { CopyButton } from './tools.tsx';
import { describeItems } from './words.ts';

/** Says what an edit means for cards that are out, and offers back the versions that they are from. */
export function Versions({ id, deck }: { id: string; deck: Deck }): ReactNode {
  const [versions, setVersions] = useState<Version[]>([]);
  useEffect(() => {
    const read = (): void => void listVersions(id).then(setVersions);
    read();
    return watchVersions(read);
  }, [id]);
  if (versions.length === 0) return null;
  const present = `${id}@${fingerprintOf(deck)}`;
  const earlier = versions.filter((version) => version.id !== present);
  if (earlier.length === 0) return <Remark>{t('web.decks.in-use')}</Remark>;
  return (
    <Panel title={t('web.decks.earlier')}>
      <Remark>{t('web.decks.edited')}</Remark>
      <ul className="ruled">
        {earlier.map(({ deck: old, usedAt }) => {
          const fingerprint = fingerprintOf(old);
          const when = formatDate(new Date(usedAt), { dateStyle: 'medium', timeStyle: 'short' });
          return (
            <li key={fingerprint}>
              <div>
                <strong>{fingerprint}</strong>
                <small>{t('web.decks.used', { items: describeItems(old), when })}</small>
              </div>
              <CopyButton
                deck={old}
                mark={fingerprint}
                aria-label={t('web.decks.restore-named', { fingerprint })}
              >
                {t('web.decks.restore')}
              </CopyButton>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
