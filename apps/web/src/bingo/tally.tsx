import type { Format, Prize } from '@parlour/engine/internal/bingo';
import { counted } from '@parlour/engine/internal/shared';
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
    <div role="group" aria-label="Prizes" className={styles.tally}>
      {prizes.map(({ title, detail, pattern: { id, alternatives } }) => (
        <button
          key={id}
          className="surface"
          aria-pressed={id === picked}
          onClick={() => onPick(id)}
        >
          <PatternPicture format={format} mask={alternatives[0]!} />
          <div>
            <span>{title}</span> <strong>{counted(winners[id] ?? 0, 'winner')}</strong>{' '}
            {detail && <span>{detail}</span>}
          </div>
        </button>
      ))}
    </div>
  );
}

export function describeTally(prizes: readonly Prize[], winners: TallyProps['winners']): string {
  return prizes
    .map(({ title, pattern }) => `${title}: ${counted(winners[pattern.id] ?? 0, 'winner')}.`)
    .join(' ');
}
