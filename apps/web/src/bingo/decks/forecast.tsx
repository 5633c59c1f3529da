import { useDraft } from '@parlour/client/internal/screens';
import {
  describeDeckGame,
  describeTwins,
  formatOf,
  type DeckGame,
} from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { Field } from '../../ui/form.tsx';
import styles from './workbench.module.css';

/** A school class. */
const USUAL_PLAYERS = '28';
const MOST_PLAYERS = 10_000;

/** How a game will go with so many players, each with one card. */
export function Forecast({ game }: { game: DeckGame }): ReactNode {
  const [typed, setTyped] = useDraft('decks/players', USUAL_PLAYERS);
  const players = useDeferredValue(Number(typed));
  const isValid = Number.isInteger(players) && players >= 1 && players <= MOST_PLAYERS;
  const sentences = useMemo(
    () =>
      isValid
        ? [describeDeckGame(game, 'line', players), describeTwins(formatOf(game), players)]
        : [t('web.decks.bad-players', { most: MOST_PLAYERS })],
    [game, players, isValid],
  );
  return (
    <div className={styles.forecast}>
      <Field
        label={t('web.decks.players')}
        inputMode="numeric"
        aria-invalid={!isValid || undefined}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div role="status" className="stack tight">
        {sentences.map((words, index) => words && <p key={index}>{say(words)}</p>)}
      </div>
    </div>
  );
}
