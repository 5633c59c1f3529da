import { examplesOf, type Format, type Prize } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { PatternPicture } from './patterns/picture.tsx';
import styles from './tally.module.css';

interface TallyProps {
  format: Format;
  prizes: readonly (Prize & { detail?: string })[];
  /** By the id of each prize's pattern, as is `picked`. */
  winners: Readonly<Record<string, number>>;
  picked: string | undefined;
  onPick: (id: string) => void;
}

export function Tally({ format, prizes, winners, picked, onPick }: TallyProps): ReactNode {
  return (
    <div role="group" aria-label={t('web.bingo.prizes')} className={styles.tally}>
      {prizes.map(({ name, detail, pattern, pattern: { id } }) => (
        <button
          key={id}
          className="surface"
          aria-pressed={id === picked}
          onClick={() => onPick(id)}
        >
          <PatternPicture format={format} mask={examplesOf(pattern)[0]!} />
          <div>
            <span>{say(name)}</span>{' '}
            <strong>{t('screen.bingo.winners', { count: winners[id] ?? 0 })}</strong>{' '}
            {detail && <span>{detail}</span>}
          </div>
        </button>
      ))}
    </div>
  );
}

export function describeTally(prizes: readonly Prize[], winners: TallyProps['winners']): string {
  return prizes
    .map(({ name, pattern }) =>
      t('web.bingo.tally', { prize: name, count: winners[pattern.id] ?? 0 }),
    )
    .join(' ');
}
