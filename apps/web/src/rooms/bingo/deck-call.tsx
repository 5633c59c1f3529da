import { formatOf } from '@parlour/engine/internal/bingo';
import type { NightView } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Ball } from '../../bingo/ball.tsx';
import { WithFaces } from '../../bingo/faces/with-faces.tsx';
import styles from './deck-call.module.css';

/** A deck's latest call on a phone: the open question, or else the item. Its height never changes. */
export function DeckCall({ view }: { view: NightView }): ReactNode {
  const { asked, question, called } = view;
  const latest = called.at(-1);
  if (asked) {
    const call = called.length + asked.length;
    return (
      <div key={call} className={styles.call} data-asked>
        <Large text={wordAsked(asked.at(-1)!)} />
      </div>
    );
  }
  if (latest === undefined)
    return (
      <div className={styles.call}>
        <p>{t('web.guest.eyes-down')}</p>
      </div>
    );
  const { picture } = view.deck!.items[latest - 1]!;
  return (
    <div className={styles.call} data-picture={picture && ''} data-told>
      {question && <Large text={question} />}
      <Ball key={latest} format={formatOf(view)} number={latest} featured />
    </div>
  );
}

/** A song has no words to show. */
export function wordAsked(question: string): string {
  return question || t('web.guest.listen');
}

function Large({ text }: { text: string }): ReactNode {
  return (
    <p className={styles.large}>
      <WithFaces>{({ Face }) => <Face item={{ face: text }} />}</WithFaces>
    </p>
  );
}
