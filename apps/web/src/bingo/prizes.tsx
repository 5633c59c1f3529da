import {
  examplesOf,
  formatOf,
  isFixed,
  prizeChances,
  prizesOf,
  summariseStanding,
  type BingoConfig,
  type Card,
  type Format,
  type Mask,
  type Pattern,
} from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { useMemo, type ReactNode } from 'react';
import { PatternPicture } from './patterns/picture.tsx';
import styles from './prizes.module.css';

/** The letters of the longest word in each of three names that fit a phone beside their pictures. */
const MOST_LETTERS = 28;

export function Prizes({ format, card }: { format: Format; card: Card }): ReactNode {
  const prizes = card.prizes.map(({ id }) => prizesOf({ format: format.id, pattern: id })[0]!);
  const names = prizes.map(({ name }) => say(name));
  const letters = names.reduce(
    (sum, name) => sum + Math.max(...name.split(' ').map((word) => word.length)),
    0,
  );
  return (
    <ul
      aria-label={t('web.bingo.prizes')}
      className={styles.prizes}
      data-wordy={letters > MOST_LETTERS || undefined}
    >
      {card.prizes.map(({ id, mask, ...standing }, index) => (
        <li key={id} className="surface" data-won={standing.won || undefined}>
          <PatternPicture format={format} mask={pictureFor(prizes[index]!.pattern, mask)} />
          <strong>{names[index]}</strong> <span>{say(summariseStanding(standing))}</span>
        </li>
      ))}
    </ul>
  );
}

/** The nearest shape on the ticket, unless the pattern takes only some of it. */
function pictureFor(pattern: Pattern, nearest: Mask): Mask {
  return isFixed(pattern) ? nearest : examplesOf(pattern)[0]!;
}

export function Chances({ config }: { config: BingoConfig }): ReactNode {
  const { format, balls, pattern } = config;
  const chances = useMemo(() => prizeChances({ format, balls, pattern }), [format, balls, pattern]);
  return (
    <ul aria-label={t('web.bingo.chances')} className={styles.chances}>
      {prizesOf({ format, pattern }).map(({ name, pattern, pattern: { id, summary } }) => (
        <li key={id} className="row">
          <PatternPicture format={formatOf(format)} mask={examplesOf(pattern)[0]!} />
          <div>
            <strong>{say(name)}</strong> <small>{say(summary)}</small>
          </div>{' '}
          <b>{say(chances[id]!)}</b>
        </li>
      ))}
    </ul>
  );
}
