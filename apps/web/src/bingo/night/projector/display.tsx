import {
  describeWinners,
  DIGEST_ADVICE,
  formatCommitment,
  LAST_BALL_RULE,
  nameGame,
  patternOfPrize,
  winOf,
  type NightView,
  type Verdict,
} from '@parlour/engine/internal/night';
import { FORMATS, formatSeries } from '@parlour/engine/internal/bingo';
import { useSyncExternalStore, type CSSProperties, type ReactNode } from 'react';
import { Ball, Balls } from '../../ball.tsx';
import { CallBoard } from '../../board.tsx';
import { ClaimedCard } from '../claimed-card.tsx';
import { PrizePicture } from '../prize.tsx';
import { useWakeLock } from '../use-wake-lock.ts';
import styles from './display.module.css';

const RECENT_BALLS = 4;

interface DisplayProps {
  /** The audience's view, once there is one. */
  view: NightView | undefined;
  /** How to join a room, for a corner about a quarter of the screen high. */
  join?: ReactNode;
}

/** A night for the whole hall. It fills the window, never scrolls, and goes full screen on a click. */
export function Display({ view, join }: DisplayProps): ReactNode {
  const canGrow = useSyncExternalStore(
    onFullScreenChange,
    () => document.fullscreenEnabled && !document.fullscreenElement,
    () => false,
  );
  useWakeLock(!view?.closed);
  return (
    <div
      className={styles.display}
      data-alone
      // A browser that refuses leaves the window as it is.
      onClick={() => canGrow && void document.documentElement.requestFullscreen().catch(() => {})}
    >
      <div className={styles.top}>
        <h1>{view?.title ?? 'Bingo night'}</h1>
        {canGrow && <button type="button">Click for full screen</button>}
        {view && !view.closed && <p>{nameGame(view)}</p>}
      </div>
      {view ? (
        <Scene view={view} join={join && <div className={styles.join}>{join}</div>} />
      ) : (
        <div className={styles.waiting}>
          <h2>Waiting for the host</h2>
          <p>Open the night in another window, and press Projector there.</p>
        </div>
      )}
    </div>
  );
}

interface SceneProps {
  view: NightView;
  join: ReactNode;
}

function Scene({ view, join }: SceneProps): ReactNode {
  if (view.shown) return <CardOnShow view={view} verdict={view.shown} />;
  if (view.status === 'ready') return <Ready view={view} join={join} />;
  if (view.status === 'ended') return <Ended view={view} join={!view.closed && join} />;
  return <Calling view={view} join={join} />;
}

function onFullScreenChange(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

function Ready({ view, join }: SceneProps): ReactNode {
  const { prizes, words, lastBall, series, paperCards } = view;
  const lines = prizes.map(({ title, reward }) => (reward ? `${title}: ${reward}` : title));
  return (
    <div className={styles.notice}>
      <h2>Eyes down!</h2>
      <div className={styles.beside}>
        <Prizes view={view} lines={lines} />
        {join}
      </div>
      <div className={styles.foot}>
        <p>
          {paperCards?.length !== 0 && `Paper cards should say series ${formatSeries(series)}. `}
          {lastBall && `${LAST_BALL_RULE}.`}
        </p>
        {words && <small>Mixed in: “{words}”</small>}
        <Seal view={view} />
      </div>
    </div>
  );
}

function Calling({ view, join }: SceneProps): ReactNode {
  const { called, prizes, prize } = view;
  const format = FORMATS[view.format];
  const [latest, ...recent] = called.slice(-RECENT_BALLS - 1).reverse();
  const { title, reward = '' } = prizes[prize]!;
  const { alternatives, description } = patternOfPrize(view, prize);
  const won = describeWinners(view, prize);
  const news = [won, view.corrected].filter(Boolean).join(' ');
  return (
    <div className={styles.calling}>
      <div role="status" className={styles.ball}>
        {latest !== undefined && <Ball key={latest} format={format} number={latest} featured />}
      </div>
      <div className={styles.beside}>
        {news ? (
          <div className={won ? styles.won : styles.lost}>
            {won && <h2>Bingo!</h2>}
            <p style={fit(news, won ? 50 : 90)}>{news}</p>
          </div>
        ) : (
          <div className={styles.prize}>
            <PrizePicture game={view} prize={prize} />
            <div style={fit(title + reward, 16)}>
              <h2>{title}</h2>
              {reward && <strong>{reward}</strong>}
              {alternatives.length > 1 && <p>{description}</p>}
            </div>
          </div>
        )}
        {join}
      </div>
      <div className={styles.recent}>
        <Balls format={format} numbers={recent} label="Recent balls" />
        <p>
          {view.status === 'all-called' ? 'Last call' : 'Call'} <strong>{called.length}</strong>
        </p>
      </div>
      <div className={styles.board} data-format={format.id}>
        <CallBoard format={format} called={called} />
      </div>
    </div>
  );
}

function CardOnShow({ view, verdict }: { view: NightView; verdict: Verdict }): ReactNode {
  const { won, serial, message } = verdict;
  const name = winOf(view, serial)?.name;
  return (
    <div className={styles.show} data-format={view.format}>
      <div className={styles.card}>
        <ClaimedCard view={view} verdict={verdict} />
      </div>
      <div className={won ? styles.won : styles.lost}>
        <h2>{won ? 'Bingo!' : 'No win'}</h2>
        {name && <strong style={fit(name, 20)}>{name}</strong>}
        <p style={fit(message, 60)}>{message}</p>
        <small>
          {view.prizes[view.prize]!.title} · {FORMATS[verdict.format].title}
        </small>
      </div>
    </div>
  );
}

function Ended({ view, join }: SceneProps): ReactNode {
  const { prizes, closed, game, games, digest } = view;
  const lines = prizes.map(
    ({ title }, prize) => describeWinners(view, prize) ?? `${title}: not won.`,
  );
  return (
    <div className={styles.notice}>
      <h2>{closed ? 'Thank you for playing!' : `Game ${game} has ended`}</h2>
      <div className={styles.beside}>
        <Prizes view={view} lines={lines} />
        {join}
      </div>
      <div className={styles.foot}>
        {digest ? (
          <div className={styles.digest}>
            <p>{DIGEST_ADVICE}</p>
            <code>{formatCommitment(digest)}</code>
          </div>
        ) : (
          game < games && (
            <p>
              Game {game + 1} of {games} is next.
            </p>
          )
        )}
        {view.byHand ? <small>Balls came from a real drum.</small> : <Seal view={view} />}
      </div>
    </div>
  );
}

/** Small print until it is clicked. Its sixteen characters are enough for an audit. */
function Seal({ view: { commitment, drawSeed } }: { view: NightView }): ReactNode {
  return (
    <details className={styles.seal}>
      <summary
        // With the focus, it would take the space bar from the caller.
        onClick={({ detail, currentTarget }) => detail > 0 && currentTarget.blur()}
      >
        Sealed draw {formatCommitment(commitment.slice(0, 16))}…
      </summary>
      <p>{drawSeed ? `The seed ${drawSeed} was` : 'The draw is'} sealed with this commitment:</p>
      <code>{formatCommitment(commitment)}</code>
    </details>
  );
}

function Prizes({ view, lines }: { view: NightView; lines: readonly string[] }): ReactNode {
  // A line takes about thirty characters' room, however short it is.
  const room = lines.map((line) => line.padEnd(30 * Math.ceil(line.length / 30))).join('');
  const rows = Math.min(1, 3.5 / lines.length);
  return (
    <ol className={styles.prizes} style={fit(room, 100, rows)}>
      {lines.map((line, prize) => (
        <li key={prize}>
          <PrizePicture game={view} prize={prize} />
          <span>{line}</span>
        </li>
      ))}
    </ol>
  );
}

/** Sets `--fit`, which shrinks text to the area that `room` characters take at full size. */
function fit(text: string, room: number, most: number = 1): CSSProperties {
  return { '--fit': Math.min(most, Math.sqrt(room / text.length)) } as CSSProperties;
}
