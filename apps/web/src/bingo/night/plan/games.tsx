import { FORMATS, type FormatId } from '@parlour/engine/internal/bingo';
import {
  NIGHT_LIMITS,
  termsOf,
  type Forecast,
  type GamePlan,
  type PrizePlan,
} from '@parlour/engine/internal/night';
import {
  describeLength,
  inFormat,
  moveGame,
  PACE_SECONDS,
  usualGame,
} from '@parlour/client/internal/night';
import { say, t } from '@parlour/messages';
import { useMemo, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../../ui/button.tsx';
import { Field, Select } from '../../../ui/form.tsx';
import { useJob } from '../../../ui/job/use-job.ts';
import { PatternField } from '../../patterns/field.tsx';
import styles from './game.module.css';
import list from './games.module.css';
import type { LengthsWanted } from './worker.ts';

/** Assumed while the number of cards is unknown. */
const TYPICAL_CARDS = 50;

const spawn = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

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
  const key = JSON.stringify(games.map(termsOf));
  const wanted = useMemo(() => ({ games: JSON.parse(key) as GamePlan[], tickets }), [key, tickets]);
  const [{ outcomes: lengths, status }] = useJob<LengthsWanted, never, Forecast>(spawn, wanted);
  const calls = lengths.reduce((sum, length) => sum + length.calls, 0);
  const box = useRef<HTMLDivElement>(null);

  function move(from: number, to: number): void {
    flushSync(() => onChange(moveGame(games, from, to)));
    // The focus follows the game.
    const arrows = box.current!.children[to]!.querySelectorAll<HTMLElement>('[data-arrow]');
    arrows[to < from ? 0 : arrows.length - 1]!.focus();
  }

  function arrow(from: number, to: number): ReactNode {
    const [isEarlier, game] = [to < from, first + from];
    return (
      <Button
        tone="quiet"
        icon={isEarlier ? 'back' : 'forward'}
        data-arrow
        aria-label={
          isEarlier ? t('web.plan.move-earlier', { game }) : t('web.plan.move-later', { game })
        }
        title={isEarlier ? t('web.plan.play-earlier') : t('web.plan.play-later')}
        onClick={() => move(from, to)}
      />
    );
  }

  const total = {
    running: t('web.plan.working'),
    done: t('web.plan.total', {
      length: describeLength(calls),
      cards: tickets,
      seconds: PACE_SECONDS.usual,
    }),
    failed: t('web.plan.no-lengths'),
    cancelled: '',
  }[status];
  return (
    <div ref={box} className="stack">
      {games.map((game, index) => (
        <Game
          key={index}
          game={game}
          number={first + index}
          length={lengths[index]}
          onChange={(changed) => onChange(games.with(index, changed))}
        >
          {index > 0 && arrow(index, index - 1)}
          {index < games.length - 1 && arrow(index, index + 1)}
          {games.length > fewest && (
            <Button
              tone="quiet"
              icon="close"
              aria-label={t('web.plan.remove-game', { game: first + index })}
              title={t('web.plan.remove')}
              onClick={() => onChange(games.toSpliced(index, 1))}
            />
          )}
        </Game>
      ))}
      <div className={list.foot}>
        {first + games.length <= NIGHT_LIMITS.games && (
          <Button
            icon="plus"
            onClick={() => onChange([...games, games.at(-1) ?? usualGame(format)])}
          >
            {t('web.plan.add-game')}
          </Button>
        )}
        <p role="status" className="muted">
          {games.length > 0 ? total : t('web.plan.no-games')}
        </p>
      </div>
    </div>
  );
}

interface GameProps {
  game: GamePlan;
  number: number;
  length: Forecast | undefined;
  onChange: (game: GamePlan) => void;
  /** The buttons that move and remove it. */
  children: ReactNode;
}

function Game({ game, number, length, onChange, children }: GameProps): ReactNode {
  const { format, prizes } = game;
  const title = t('night.game', { game: number });
  const change = (changed: readonly PrizePlan[]): void => onChange({ format, prizes: changed });
  return (
    <fieldset aria-label={title} className={styles.game}>
      <div className={styles.about}>
        <h2>{title}</h2>
        <div>{children}</div>
        <Select
          label={t('web.plan.format')}
          value={format}
          onChange={({ target }) => onChange(inFormat(game, target.value as FormatId))}
        >
          {Object.values(FORMATS).map(({ id, name }) => (
            <option key={id} value={id}>
              {say(name)}
            </option>
          ))}
        </Select>
        <p>{length && t('web.plan.about', { length: describeLength(length.calls) })}</p>
      </div>
      <div className={`stack ${styles.prizes}`}>
        {prizes.map((prize, index) => (
          <div key={index} className={styles.prize}>
            <PatternField
              label={
                length
                  ? t('web.plan.prize-near', {
                      prize: index + 1,
                      call: Math.round(length.prizes[index]!),
                    })
                  : t('web.plan.prize', { prize: index + 1 })
              }
              format={FORMATS[format]}
              value={prize.pattern}
              onChange={(pattern) => change(prizes.with(index, { ...prize, pattern }))}
            />
            <Field
              label=""
              aria-label={t('web.plan.reward', { prize: index + 1 })}
              placeholder={t('web.plan.any-reward')}
              value={prize.reward ?? ''}
              onChange={({ target }) =>
                change(prizes.with(index, { ...prize, reward: target.value }))
              }
            />
            {prizes.length > 1 && (
              <Button
                tone="quiet"
                icon="close"
                aria-label={t('web.plan.remove-prize', { prize: index + 1 })}
                onClick={() => change(prizes.toSpliced(index, 1))}
              />
            )}
          </div>
        ))}
        {prizes.length < NIGHT_LIMITS.prizes && (
          <Button tone="quiet" icon="plus" onClick={() => change([...prizes, { pattern: 'full' }])}>
            {t('web.plan.add-prize')}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
