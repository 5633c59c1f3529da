import { describeReward } from '@parlour/client/internal/night';
import {
  describeHouseRules,
  describeRule,
  DIGEST_ADVICE,
  formatCommitment,
  namePrize,
  nameSeries,
  type NightView,
} from '@parlour/engine/internal/night';
import { list, say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { PageTab } from '../page-tab.tsx';
import { PrizePicture } from '../prize.tsx';
import styles from './display.module.css';
import { fit } from './fit.ts';
import { describeResult } from './result.ts';
import type { SceneProps } from './scene.ts';

const MOST_IN_A_COLUMN = 6;

export function Ready({ view, join }: SceneProps): ReactNode {
  const { format, prizes, words, lastBall, noCaller, paperCards, books = 0, page } = view;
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
              ? t('web.night.wall.singles-series', { series: nameSeries(view) })
              : t('web.night.wall.series', { series: nameSeries(view) }))}{' '}
          {lastBall && !noCaller && say(describeRule(lastBall))}
        </p>
        {rules.length > 0 && <small>{say(list(rules, ' '))}</small>}
        {words && <small>{t('web.night.mixed-in', { words })}</small>}
        {!noCaller && <Seal view={view} />}
      </div>
    </div>
  );
}

export function Ended({ view, join }: SceneProps): ReactNode {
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
        {!view.noCaller && <Provenance view={view} />}
      </div>
    </div>
  );
}

function Provenance({ view }: { view: NightView }): ReactNode {
  if (!view.byHand) return <Seal view={view} />;
  return <small>{view.deck ? t('web.night.wall.hat') : t('web.night.wall.drum')}</small>;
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
