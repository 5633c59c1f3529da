import {
  describeCorrections,
  DIGEST_ADVICE,
  formatCommitment,
  nameGame,
  nameWinner,
  winnersOfPrize,
  type AnnouncedGame,
  type NightView,
} from '@parlour/engine/internal/night';
import { counted, listed } from '@parlour/engine/internal/shared';
import type { PropsWithChildren, ReactNode } from 'react';
import { Fold, Panel, Remark } from '../../ui/panel.tsx';
import { PrizePicture } from './prize.tsx';
import styles from './results.module.css';

interface GameProps {
  game: AnnouncedGame;
}

export function GamePanel({ game, children }: PropsWithChildren<GameProps>): ReactNode {
  return (
    <Panel title={nameGame({ game: game.game, format: game.format })}>
      {children}
      <Results game={game} />
      <FoldedDraw game={game} />
    </Panel>
  );
}

export function Results({ game }: GameProps): ReactNode {
  return (
    <ul aria-label={`Prizes of game ${game.game}`} className={styles.results}>
      {game.prizes.map(({ title, reward }, prize) => {
        const winners = winnersOfPrize(game, prize);
        return (
          <li key={prize}>
            <PrizePicture game={game} prize={prize} />
            <p>
              <strong>{title}</strong> {reward && <span className="muted">{reward}</span>}{' '}
              <small>
                {winners[0]
                  ? `${winners.length > 1 ? 'Shared' : 'Won'} by ${listed(winners.map(nameWinner))} on call ${winners[0].wonAt}`
                  : game.status === 'ended'
                    ? 'Not won'
                    : 'Not won yet'}
              </small>
            </p>
          </li>
        );
      })}
    </ul>
  );
}

/** A closed night's digest, against which its file can be audited. */
export function Digest({ view: { digest } }: { view: NightView }): ReactNode {
  if (!digest) return null;
  return (
    <p className={styles.digest}>
      {DIGEST_ADVICE} <code>{formatCommitment(digest)}</code>
    </p>
  );
}

export function Corrections({ game }: GameProps): ReactNode {
  return describeCorrections(game).map((text, index) => <Remark key={index}>{text}</Remark>);
}

export function FoldedDraw({ game }: GameProps): ReactNode {
  return (
    <Fold title="The draw" value={counted(game.called.length, 'ball')}>
      <DrawFacts game={game} />
    </Fold>
  );
}

export function DrawFacts({ game }: GameProps): ReactNode {
  const facts = {
    Commitment: formatCommitment(game.commitment),
    "Audience's words": game.words,
    "Draw's seed": game.drawSeed,
    Balls: game.called.join(' '),
  };
  return (
    <dl className={styles.facts}>
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
