import { FORMATS, type FormatId } from '@parlour/engine/bingo/formats';
import { PACE_SECONDS } from '@parlour/engine/bingo/night/caller';
import { NIGHT_LIMITS, type GamePlan, type PrizePlan } from '@parlour/engine/bingo/night/config';
import type { GameLength } from '@parlour/engine/bingo/night/length';
import { describeLength, inFormat, usualGame } from '@parlour/engine/bingo/night/planning';
import { counted } from '@parlour/engine/words';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Field, Select } from '../../../ui/form.tsx';
import { PatternField } from '../../patterns/field.tsx';
import styles from './games.module.css';
import { useLengths } from './use-lengths.ts';

/** What lengths are worked out for while the number of cards is unknown. */
const TYPICAL_CARDS = 50;

interface GamesProps {
  games: readonly GamePlan[];
  onChange: (games: readonly GamePlan[]) => void;
  /** The number of the first. */
  first: number;
  /** How many must be left. */
  fewest: number;
  /** How many cards are in play, or 0. */
  cards: number;
  /** What to add to an empty list. */
  format: FormatId;
}

/** A programme's games to edit, with how long each and all of them are likely to take. */
export function Games({ games, onChange, first, fewest, cards, format }: GamesProps): ReactNode {
  const tickets = cards || TYPICAL_CARDS;
  const { outcomes: lengths, status } = useLengths(games, tickets);
  const calls = lengths.reduce((sum, length) => sum + length.calls, 0);
  const total = {
    running: 'Working out the lengths…',
    done: `About ${describeLength(calls)} in all, with ${counted(tickets, 'card')} and a ball every ${PACE_SECONDS.usual} seconds.`,
    failed: 'The lengths could not be worked out.',
    cancelled: '',
  }[status];
  return (
    <>
      {games.map((game, index) => (
        <Game
          key={index}
          game={game}
          number={first + index}
          length={lengths[index]}
          onChange={(changed) => onChange(games.with(index, changed))}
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
    </>
  );
}

interface GameProps {
  game: GamePlan;
  number: number;
  length: GameLength | undefined;
  onChange: (game: GamePlan) => void;
  onRemove: (() => void) | undefined;
}

function Game({ game, number, length, onChange, onRemove }: GameProps): ReactNode {
  const { format, prizes } = game;
  const change = (changed: readonly PrizePlan[]): void => onChange({ format, prizes: changed });
  return (
    <fieldset aria-label={`Game ${number}`} className={styles.game}>
      <div className={styles.about}>
        <h2>Game {number}</h2>
        {onRemove && (
          <Button tone="quiet" aria-label={`Remove game ${number}`} onClick={onRemove}>
            Remove
          </Button>
        )}
        <Select
          label="Format"
          value={format}
          onChange={({ target }) => onChange(inFormat(game, target.value as FormatId))}
        >
          {Object.values(FORMATS).map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </Select>
        <p>{length && `About ${describeLength(length.calls)}`}</p>
      </div>
      <div className={styles.prizes}>
        {prizes.map((prize, index) => (
          <div key={index} className={styles.prize}>
            <PatternField
              label={`Prize ${index + 1}${length ? `, near call ${Math.round(length.prizes[index]!)}` : ''}`}
              format={FORMATS[format]}
              value={prize.pattern}
              onChange={(pattern) => change(prizes.with(index, { ...prize, pattern }))}
            />
            <Field
              label={`Reward ${index + 1}`}
              placeholder="Optional"
              value={prize.reward ?? ''}
              onChange={({ target }) =>
                change(prizes.with(index, { ...prize, reward: target.value }))
              }
            />
            {prizes.length > 1 && (
              <Button
                tone="quiet"
                icon="close"
                aria-label={`Remove prize ${index + 1}`}
                onClick={() => change(prizes.toSpliced(index, 1))}
              />
            )}
          </div>
        ))}
        {prizes.length < NIGHT_LIMITS.prizes && (
          <Button tone="quiet" icon="plus" onClick={() => change([...prizes, { pattern: 'full' }])}>
            Add a prize
          </Button>
        )}
      </div>
    </fieldset>
  );
}
