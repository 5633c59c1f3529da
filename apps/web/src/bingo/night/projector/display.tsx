import { describeJackpot, describePay, describeReward } from '@parlour/client/internal/night';
import {
  describeCorrected,
  describeHouseRules,
  describeRule,
  describeVerdict,
  describeWinners,
  DIGEST_ADVICE,
  formatCommitment,
  nameGame,
  nameNight,
  nameOpenPrize,
  namePrize,
  openPrizes,
  patternOfPrize,
  winnersOfOpen,
  winOf,
  type NightView,
  type Verdict,
} from '@parlour/engine/internal/night';
import { FORMATS, formatSeries, isPlainFromPicture } from '@parlour/engine/internal/bingo';
import { list, say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import { useSyncExternalStore, type ReactNode } from 'react';
import { LanguageSwitch } from '../../../shell/language-switch.tsx';
import { Ball, Balls } from '../../ball.tsx';
import { CallBoard } from '../../board.tsx';
import { ClaimedCard } from '../claimed-card.tsx';
import { PageTab } from '../page-tab.tsx';
import { PrizePicture } from '../prize.tsx';
import { shoutFor } from '../shout.ts';
import { useWakeLock } from '../use-wake-lock.ts';
import styles from './display.module.css';
import { fit } from './fit.ts';
import { IntervalScene } from './interval.tsx';
import { PrizeTiles } from './prize-tiles.tsx';

const RECENT_BALLS = 4;
const MOST_IN_A_COLUMN = 6;

const b = (text: ReactNode): ReactNode => <strong>{text}</strong>;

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
  const title = view ? say(nameNight(view)) : t('night.untitled');
  useWakeLock(!view?.closed);
  return (
    <div
      className={styles.display}
      data-alone
      // A browser that refuses leaves the window as it is.
      onClick={() => canGrow && void document.documentElement.requestFullscreen().catch(() => {})}
    >
      <div className={styles.top}>
        <h1 style={fit(title, 18)}>{title}</h1>
        {canGrow && <button type="button">{t('web.night.wall.full-screen')}</button>}
        <LanguageSwitch alone />
        {view && !view.closed && <p>{say(nameGame(view))}</p>}
        {view && isInPlay(view) && <PageTab page={view.page} />}
      </div>
      {view ? (
        <Scene view={view} join={join && <div className={styles.join}>{join}</div>} />
      ) : (
        <div className={styles.waiting}>
          <h2>{t('web.night.wall.waiting')}</h2>
          <p>{t('web.night.wall.waiting-advice')}</p>
        </div>
      )}
    </div>
  );
}

interface SceneProps {
  view: NightView;
  join: ReactNode;
}

function isInPlay({ status, interval }: NightView): boolean {
  return !interval && status !== 'ready' && status !== 'ended';
}

function Scene({ view, join }: SceneProps): ReactNode {
  if (view.shown) return <CardOnShow view={view} verdict={view.shown} />;
  if (view.interval) return <IntervalScene view={view} interval={view.interval} join={join} />;
  if (view.status === 'ready') return <Ready view={view} join={join} />;
  if (view.status === 'ended') return <Ended view={view} join={!view.closed && join} />;
  return <Calling view={view} join={join} />;
}

function onFullScreenChange(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

function Ready({ view, join }: SceneProps): ReactNode {
  const { format, prizes, words, lastBall, series, paperCards, books = 0, page } = view;
  const lines = prizes.map((plan, index) => {
    const [prize, reward] = [namePrize(format, plan), describeReward(view, index)];
    return reward ? t('web.night.wall.prize', { prize, reward }) : say(prize);
  });
  const hasSingleCards = paperCards?.some(([, last]) => last > books) ?? true;
  const rules = describeHouseRules(view);
  return (
    <div className={styles.notice}>
      <h2>
        {t('web.night.eyes-down')} <PageTab page={page} />
      </h2>
      <div className={styles.beside}>
        <Prizes view={view} lines={lines} />
        {join}
      </div>
      <div className={styles.foot}>
        <p>
          {hasSingleCards &&
            (books > 0
              ? t('web.night.wall.singles-series', { series: formatSeries(series) })
              : t('web.night.wall.series', { series: formatSeries(series) }))}{' '}
          {lastBall && say(describeRule(lastBall))}
        </p>
        {rules.length > 0 && <small>{say(list(rules, ' '))}</small>}
        {words && <small>{t('web.night.mixed-in', { words })}</small>}
        <Seal view={view} />
      </div>
    </div>
  );
}

function Calling({ view, join }: SceneProps): ReactNode {
  const { called } = view;
  const format = FORMATS[view.format];
  const [latest, ...recent] = called.slice(-RECENT_BALLS - 1).reverse();
  return (
    <div className={styles.calling}>
      <div role="status" className={styles.ball}>
        {latest !== undefined && <Ball key={latest} format={format} number={latest} featured />}
      </div>
      <div className={styles.beside}>
        <AtStake view={view} />
        {join}
      </div>
      <div className={styles.recent}>
        <Balls format={format} numbers={recent} label={t('web.night.recent-balls')} />
        <p>
          {view.status === 'all-called'
            ? rich('web.night.wall.last-call', { call: called.length, b })
            : rich('web.night.wall.call', { call: called.length, b })}
        </p>
      </div>
      <div className={styles.board} data-balls={format.balls}>
        <CallBoard format={format} called={called} skipped={view.skipped} />
      </div>
    </div>
  );
}

/** What is being played for, unless there is news of a win or a correction. */
function AtStake({ view }: { view: NightView }): ReactNode {
  const { prize, open, prizes } = view;
  const won = winnersOfOpen(view).at(-1);
  const wins = openPrizes(view).map((each) => describeResult(view, each));
  const news = say(list([...wins, describeCorrected(view)], ' '));
  if (news) {
    return (
      <div className={won ? styles.won : styles.lost}>
        {won && <h2>{view.undrawn ? t('web.night.wall.tie') : shoutFor(view, won.prize)}</h2>}
        <p style={fit(news, won ? 50 : 90)}>{news}</p>
      </div>
    );
  }
  if (open && prizes.length > 1) return <PrizeTiles view={view} />;
  const title = say(nameOpenPrize(view));
  const [reward = '', jackpot] = [describeReward(view, prize), describeJackpot(view, prize)];
  const pattern = patternOfPrize(view, prize);
  return (
    <div className={styles.prize}>
      <PrizePicture game={view} prize={prize} />
      <div style={fit(title + reward, 16)}>
        <h2>{title}</h2>
        {reward && <strong>{reward}</strong>}
        {jackpot && <p className={styles.jackpot}>{jackpot}</p>}
        {!jackpot && !isPlainFromPicture(pattern) && <p>{say(pattern.summary)}</p>}
      </div>
    </div>
  );
}

/** Who has won a prize, if anyone has, and any money or jackpot that comes of it. */
function describeResult(view: NightView, prize: number): string | undefined {
  const winners = describeWinners(view, prize);
  if (!winners) return undefined;
  const isPaying = (view.currency ?? view.prizes[prize]!.within) && !view.undrawn?.includes(prize);
  const pay = isPaying ? describePay(view, prize) : undefined;
  return pay ? t('web.night.wall.paid', { winners, pay }) : say(winners);
}

function CardOnShow({ view, verdict }: { view: NightView; verdict: Verdict }): ReactNode {
  const { won, serial, prize = view.prize } = verdict;
  const message = say(describeVerdict(verdict));
  const name = winOf(view, serial)?.name;
  return (
    <div className={styles.show} data-strip={FORMATS[view.format].strip}>
      <div className={styles.card}>
        <ClaimedCard view={view} verdict={verdict} />
      </div>
      <div className={won ? styles.won : styles.lost}>
        <h2>{won ? shoutFor(view, prize) : t('web.night.wall.no-win')}</h2>
        {name && <strong style={fit(name, 20)}>{name}</strong>}
        <p style={fit(message, 60)}>{message}</p>
        <small>
          {say(namePrize(view.format, view.prizes[prize]!))} · {say(FORMATS[verdict.format].name)}
        </small>
      </div>
    </div>
  );
}

function Ended({ view, join }: SceneProps): ReactNode {
  const { format, prizes, closed, game, games, digest } = view;
  const lines = prizes.map((plan, prize) =>
    say(
      describeResult(view, prize) ??
        t('web.night.wall.not-won', { prize: namePrize(format, plan) }),
    ),
  );
  return (
    <div className={styles.notice}>
      <h2>{closed ? t('web.night.wall.thanks') : t('web.night.game-ended', { game })}</h2>
      <div className={styles.beside}>
        <Prizes view={view} lines={lines} />
        {join}
      </div>
      <div className={styles.foot}>
        {digest ? (
          <div className={styles.digest}>
            <p>{say(DIGEST_ADVICE)}</p>
            <code>{formatCommitment(digest)}</code>
          </div>
        ) : (
          game < games && <p>{t('web.night.wall.next-game', { game: game + 1, games })}</p>
        )}
        {view.byHand ? <small>{t('web.night.wall.drum')}</small> : <Seal view={view} />}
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
        {t('web.night.wall.sealed', { hash: formatCommitment(commitment.slice(0, 16)) })}
      </summary>
      <p>
        {drawSeed
          ? t('web.night.wall.seed-sealed', { seed: drawSeed })
          : t('web.night.wall.draw-sealed')}
      </p>
      <code>{formatCommitment(commitment)}</code>
    </details>
  );
}

function Prizes({ view, lines }: { view: NightView; lines: readonly string[] }): ReactNode {
  // A line takes about thirty characters' room, however short it is.
  const room = lines.map((line) => line.padEnd(30 * Math.ceil(line.length / 30))).join('');
  const isLong = lines.length > MOST_IN_A_COLUMN;
  const rows = Math.min(1, 3.5 / (isLong ? Math.ceil(lines.length / 2) + 2 : lines.length));
  return (
    <ol className={styles.prizes} data-long={isLong || undefined} style={fit(room, 100, rows)}>
      {lines.map((line, prize) => (
        <li key={prize}>
          <PrizePicture game={view} prize={prize} />
          <span>{line}</span>
        </li>
      ))}
    </ol>
  );
}
