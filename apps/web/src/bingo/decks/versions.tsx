import type { SavedDeck } from '@parlour/client/internal/decks';
import { fingerprintOf, type Deck } from '@parlour/engine/internal/bingo';
import { formatDate, t } from '@parlour/messages';
import { useEffect, useState, type ReactNode } from 'react';
import { Panel, Remark } from '../../ui/panel.tsx';
import { inTurn, shelf } from './saved.ts';
import { CopyButton } from './tools.tsx';
import { describeItems } from './words.ts';

/** The versions of a saved deck that cards may have been made from. */
export function useVersions(id: string): readonly SavedDeck[] {
  const [versions, setVersions] = useState<SavedDeck[]>([]);
  useEffect(() => {
    const read = (): void => void inTurn(() => shelf.versionsOf(id)).then(setVersions);
    read();
    return shelf.watch(read);
  }, [id]);
  return versions;
}

interface EarlierVersionsProps {
  versions: readonly SavedDeck[];
  /** As it is now. */
  deck: Deck;
}

/** Offers back the versions that a deck has been edited away from. */
export function EarlierVersions({ versions, deck }: EarlierVersionsProps): ReactNode {
  const present = `@${fingerprintOf(deck)}`;
  const earlier = versions.filter(({ id }) => !id.endsWith(present));
  if (earlier.length === 0) return null;
  return (
    <Panel title={t('screen.decks.earlier')}>
      <Remark>{t('web.decks.edited')}</Remark>
      <ul className="ruled">
        {earlier.map(({ deck: old, savedAt }) => {
          const fingerprint = fingerprintOf(old);
          const when = formatDate(new Date(savedAt), { dateStyle: 'medium', timeStyle: 'short' });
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
