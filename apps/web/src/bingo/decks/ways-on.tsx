import type { DeckGame } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { queryOfDeck } from './query.ts';
import styles from './workbench.module.css';

/** What to do with a deck. Without a `game`, it cannot be played yet. */
export function WaysOn({ id, game }: { id: string; game: DeckGame | undefined }): ReactNode {
  const query = game && String(queryOfDeck(id, game));
  const ways = [
    [t('web.decks.way.print'), `/bingo/cards?${query}`],
    [t('web.decks.way.links'), `/bingo/cards?${query}&links`],
    [t('web.decks.way.night'), `/bingo/night?${query}`],
    [t('web.decks.way.race'), `/bingo/race?${query}`],
  ] as const;
  return (
    <div role="group" aria-label={t('web.decks.ways')} className={styles.buttons}>
      {ways.map(([label, href], index) =>
        game ? (
          <ButtonLink key={label} href={href} tone={index === 0 ? 'primary' : 'plain'}>
            {label}
          </ButtonLink>
        ) : (
          <Button key={label} disabled>
            {label}
          </Button>
        ),
      )}
    </div>
  );
}
