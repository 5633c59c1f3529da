import { describeJackpot, describeReward } from '@parlour/client/internal/night';
import { formatOf } from '@parlour/engine/internal/bingo';
import {
  describeCorrections,
  DIGEST_ADVICE,
  formatCommitment,
  nameBall,
  nameGame,
  namePrize,
  countTied,
  countWinners,
  nameEachWinner,
  nameWinners,
  nameWithPay,
  winnersOfPrize,
  type AnnouncedGame,
  type NightView,
} from '@parlour/engine/internal/night';
import { list, say, t } from '@parlour/messages';
import type { PropsWithChildren, ReactNode } from 'react';
import { Fold, Panel, Remark } from '../../ui/panel.tsx';
import { howWon } from './how-won.ts';
import { PageTab } from './page-tab.tsx';
import { PrizePicture } from './prize.tsx';
import styles from './results.module.css';

interface GameProps {
  game: AnnouncedGame;
}

export function GamePanel({ game, children }: PropsWithChildren<GameProps>): ReactNode {
  return (
    <Panel title={say(nameGame({ ...game, games: 1 }))}>
      <PageTab page={game.page} />
      {children}
      <Results game={game} />
      <FoldedDraw game={game} />
    </Panel>
  );
}

export function Results({ game }: GameProps): ReactNode {
  return (
    <ul aria-label={t('web.night.results.label', { game: game.game })} className={styles.results}>
      {game.prizes.map((plan, prize) => {
        const [reward, jackpot] = [describeReward(game, prize), describeJackpot(game, prize)];
        return (
          <li key={prize}>
            <PrizePicture game={game} prize={prize} />
            <p>
              <strong>{say(namePrize(game.format, plan))}</strong>{' '}
              {reward && <span className="muted">{reward}</span>}{' '}
              <small>{describeOutcome(game, prize)}</small> <Shares game={game} prize={prize} />
              {jackpot && <small>{jackpot}</small>}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

/** What each is to be paid, if several split a sum. */
function Shares({ game, prize }: GameProps & { prize: number }): ReactNode {
  const paid = winnersOfPrize(game, prize).filter((winner) => winner.paid !== undefined);
  return (
    paid.length > 1 &&
    paid.map((winner, index) => (
      <small key={index}>{say(nameWithPay(winner, game.currency))} </small>
    ))
  );
}

function describeOutcome(game: AnnouncedGame, prize: number): string {
  const held = winnersOfPrize(game, prize);
  if (!held[0])
    return game.status === 'ended'
      ? t('web.night.results.not-won')
      : t('web.night.results.not-won-yet');
  const [winners, count] = [list(nameEachWinner(game, prize)), countWinners(game, prize)];
  if (game.noCaller) return t('web.night.uncalled.outcome', { winners, how: howWon(game, prize) });
  const call = held[0].wonAt;
  if (game.undrawn?.includes(prize)) return t('web.night.results.tied', { winners, call });
  const losers = game.outdrawn?.filter((claim) => claim.prize === prize) ?? [];
  return losers.length > 0
    ? t('web.night.results.by-lot', {
        winners,
        call,
        losers: nameWinners(losers, countTied(game, prize) - 1),
      })
    : t('web.night.won-by', { count, winners, call });
}

/** A closed night's digest, against which its file can be audited. */
export function Digest({ view: { digest } }: { view: NightView }): ReactNode {
  if (!digest) return null;
  return (
    <p className={styles.digest}>
      {say(DIGEST_ADVICE)} <code>{formatCommitment(digest)}</code>
    </p>
  );
}

export function Corrections({ game }: GameProps): ReactNode {
  return describeCorrections(game).map((text, index) => <Remark key={index}>{say(text)}</Remark>);
}

export function FoldedDraw({ game }: GameProps): ReactNode {
  const count = game.called.length;
  return (
    <Fold
      title={game.noCaller ? t('web.night.uncalled.accepted') : t('web.night.draw.title')}
      value={
        game.deck
          ? t('web.night.draw.item-count', { count })
          : t('web.night.draw.ball-count', { count })
      }
    >
      <DrawFacts game={game} />
    </Fold>
  );
}

export function DrawFacts({ game }: GameProps): ReactNode {
  const facts = [
    [t('web.night.draw.commitment'), formatCommitment(game.commitment)],
    [t('web.night.draw.words'), game.words],
    [t('web.night.draw.seed'), !game.noCaller && game.drawSeed],
    [t('web.night.draw.fingerprint'), formatOf(game).fingerprint],
    game.deck
      ? [t('web.night.draw.items'), game.called.map((ball) => say(nameBall(game, ball))).join(' ')]
      : [t('web.night.draw.balls'), game.called.join(' ')],
  ];
  return (
    <dl className={styles.facts}>
      {facts.map(
        ([name, value], index) =>
          value && (
            <div key={index}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
