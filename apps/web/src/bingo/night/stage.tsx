import { formatOf } from '@parlour/engine/internal/bingo';
import type { NightView } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Face } from '../face.tsx';
import { Tile } from '../faces/tile.tsx';
import styles from './stage.module.css';

/**
 * A deck's latest call, as large as its parent: an open question or song, or else the last item
 * under the question that it answered.
 */
export function Stage({
  view,
  isPlaying = true,
}: {
  view: NightView;
  isPlaying?: boolean;
}): ReactNode {
  const { asked, question, called } = view;
  const [open, latest] = [asked?.at(-1), called.at(-1)];
  if (open !== undefined) {
    return (
      <div className={styles.stage}>
        <div key={called.length + asked!.length} className={styles.question}>
          {open === '' && <Sound isPlaying={isPlaying} />}
          <div>
            <Face item={{ face: open || t('web.night.deck.which-song') }} />
          </div>
        </div>
      </div>
    );
  }
  if (latest === undefined) return <div className={`${styles.stage} ${styles.empty}`} />;
  return (
    <div className={styles.stage}>
      {question && (
        <div className={styles.answered}>
          <Face item={{ face: question }} />
        </div>
      )}
      <div className={styles.item}>
        <Tile key={latest} deck={formatOf(view).deck!} ball={latest} featured />
      </div>
    </div>
  );
}

function Sound({ isPlaying }: { isPlaying: boolean }): ReactNode {
  return (
    <span aria-hidden className={styles.sound} data-playing={isPlaying || undefined}>
      {[0.5, 0.9, 0.65, 1, 0.4].map((height, bar) => (
        <i key={bar} style={{ height: `${100 * height}%`, animationDelay: `${-170 * bar}ms` }} />
      ))}
    </span>
  );
}
