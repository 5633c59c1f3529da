import type { FormatId } from '@parlour/engine/internal/bingo';
import { NIGHT_LIMITS, type GamePlan } from '@parlour/engine/internal/night';
import { counted } from '@parlour/engine/internal/shared';
import { describeLength, moveGame, PACE_SECONDS, usualGame } from '@parlour/client/internal/night';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../../ui/button.tsx';
import { Game } from './game.tsx';
import styles from './games.module.css';
import { useLengths } from './use-lengths.ts';

/** Assumed while the number of cards is unknown. */
const TYPICAL_CARDS = 50;

interface GamesProps {
  games: readonly GamePlan[];
  onChange: (games: readonly GamePlan[]) => void;
  /** The first game's number in the night. */
  first: number;
  /** Games cannot be removed below this many. */
  fewest: number;
  /** How many cards are in play, or 0. */
  cards: number;
  /** What to add to an empty list. */
  format: FormatId;
}

export function Games({ games, onChange, first, fewest, cards, format }: GamesProps): ReactNode {
  const tickets = cards || TYPICAL_CARDS;
  const { outcomes: lengths, status } = useLengths(games, tickets);
  const calls = lengths.reduce((sum, length) => sum + length.calls, 0);
  const list = useRef<HTMLDivElement>(null);

  function move(from: number, to: number): void {
    flushSync(() => onChange(moveGame(games, from, to)));
    // The focus follows the game.
    const arrows = list.current!.children[to]!.querySelectorAll<HTMLElement>('[data-arrow]');
    arrows[to < from ? 0 : arrows.length - 1]!.focus();
  }

  const total = {
    running: 'Working out the lengths…',
    done: `About ${describeLength(calls)} in all, with ${counted(tickets, 'card')} and a ball every ${PACE_SECONDS.usual} seconds.`,
    failed: 'The lengths could not be worked out.',
    cancelled: '',
  }[status];
  return (
    <div ref={list} className={styles.games}>
      {games.map((game, index) => (
        <Game
          key={index}
          game={game}
          number={first + index}
          length={lengths[index]}
          onChange={(changed) => onChange(games.with(index, changed))}
          onEarlier={index > 0 ? () => move(index, index - 1) : undefined}
          onLater={index < games.length - 1 ? () => move(index, index + 1) : undefined}
          onRemove={games.length > fewest ? () => onChange(games.toSpliced(index, 1)) : undefined}
        />
      ))}
      <div className={styles.foot}>
        {first + games.length <= NIGHT_LIMITS.games && (
          <Button
            icon="plus"
            onClick={() => onChange([...games, games.at(-1) ?? usualGame(format)])}
          >
            Add a game
          </Button>
        )}
        <p role="status">{games.length > 0 ? total : 'No more games are planned.'}</p>
      </div>
    </div>
  );
}
