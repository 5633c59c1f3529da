import type { Formatted } from '@parlour/engine/internal/bingo';
import {
  NIGHT_LIMITS,
  termsOf,
  withPages,
  type Forecast,
  type GamePlan,
} from '@parlour/engine/internal/night';
import {
  countAnswers,
  describeLength,
  moveGame,
  PACE_SECONDS,
  usualGame,
  warnOfShares,
  withRules,
  withRulesOf,
} from '@parlour/client/internal/night';
import { t } from '@parlour/messages';
import { useMemo, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../../ui/button.tsx';
import { useJob } from '../../../ui/job/use-job.ts';
import { Notice } from '../../../ui/notice.tsx';
import { AddGames } from './add-games.tsx';
import { Game } from './game.tsx';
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
  usual: Formatted;
  /** That of the night's prices, with which a reward may be money. */
  currency?: string | undefined;
  /** How many books the night has, or 0. */
  books: number;
  /** In mid-night: the games before these, and the ones that these are to replace. */
  night?: {
    readonly played: readonly GamePlan[];
    readonly unplayed: readonly GamePlan[];
  };
}

const NOT_BEGUN = { played: [], unplayed: [] };

export function Games(props: GamesProps): ReactNode {
  const { games, onChange, first, fewest, cards, books, usual, currency } = props;
  const { played, unplayed } = props.night ?? NOT_BEGUN;
  const tickets = cards || TYPICAL_CARDS;
  const key = JSON.stringify(games.map(termsOf));
  const wanted = useMemo(() => ({ games: JSON.parse(key) as GamePlan[], tickets }), [key, tickets]);
  const [{ outcomes: lengths, status }] = useJob<LengthsWanted, never, Forecast>(spawn, wanted);
  // A game with no caller lasts until its things have happened.
  const forecasts = games.map((game, at) => (game.noCaller ? undefined : lengths[at]));
  const [calls, answers] = games.reduce(
    ([called, answered], game, at) => {
      const { calls = 0 } = forecasts[at] ?? {};
      return [called + calls, answered + countAnswers(game, calls)];
    },
    [0, 0],
  );
  const box = useRef<HTMLDivElement>(null);

  const pages = withPages(books, games, played).map(({ page }) => page);
  const room = NIGHT_LIMITS.games - (first - 1) - games.length;
  const overdrawn = currency && warnOfShares([...played, ...games], currency);

  /** The format that a game's page has in any printed books. Before the night starts, there are none. */
  function printedAs(index: number): Formatted | undefined {
    const printed = [...played, ...unplayed].find(({ page }) => page === pages[index]);
    return props.night ? printed : games[index];
  }

  function add(count: number): void {
    const copies = Array<GamePlan>(count).fill(games.at(-1) ?? usualGame(usual));
    // A copy must not take the page of the game that it copies.
    onChange([...games, ...withPages(0, copies)]);
  }

  function sharing(model: GamePlan): (() => void) | undefined {
    const shared = games.map((game) => withRulesOf(model, game));
    const isNews =
      JSON.stringify(shared) !== JSON.stringify(games.map((game) => withRules(game, {})));
    return isNews ? () => onChange(shared) : undefined;
  }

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
      length: describeLength(calls, answers),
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
          forecast={forecasts[index]}
          cards={tickets}
          currency={currency}
          page={pages[index]}
          printedAs={printedAs(index)}
          onShareRules={sharing(game)}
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
      {overdrawn && <Notice>{overdrawn}</Notice>}
      <div className={list.foot}>
        {room > 0 && <AddGames most={room} onAdd={add} />}
        <p role="status" className="muted">
          {games.length === 0
            ? t('web.plan.no-games')
            : games.some(({ noCaller }) => !noCaller) && total}
        </p>
      </div>
    </div>
  );
}
