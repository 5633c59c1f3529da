import {
  describeDeckGame,
  describeTwins,
  formatOf,
  MAX_SERIES,
  type DeckGame,
} from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { Field } from '../../ui/form.tsx';
import { Link } from '../../ui/link.tsx';
import { usePlayers } from './use-players.ts';
import styles from './workbench.module.css';

/** How a game will go with so many players, each with one card. */
export function Forecast({ game }: { game: DeckGame }): ReactNode {
  const { typed, type, count } = usePlayers();
  const players = useDeferredValue(count);
  const sentences = useMemo(
    () =>
      players
        ? [describeDeckGame(game, 'line', players), describeTwins(formatOf(game), players)]
        : [t('web.decks.bad-players', { most: MAX_SERIES })],
    [game, players],
  );
  return (
    <div className={styles.forecast}>
      <Field
        label={t('web.decks.players')}
        inputMode="numeric"
        aria-invalid={!players || undefined}
        value={typed}
        onChange={({ target }) => type(target.value)}
      />
      <div role="status" className="stack tight">
        {sentences.map((words, index) => words && <p key={index}>{say(words)}</p>)}
        {players && (
          <Link href={`/bingo/odds?format=${game.format}&pattern=line&tickets=${players}`}>
            {t('web.decks.more-odds')}
          </Link>
        )}
      </div>
    </div>
  );
}
