import { labelSecret, useColours, type DuelWords } from '@parlour/client/internal/bulls-and-cows';
import type { Seat } from '@parlour/engine';
import { otherSeat, type DuelView } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Board, SecretRow } from '../board.tsx';
import { Pieces } from '../code.tsx';
import styles from './duel.module.css';

/** Longer codes are too small to read side by side, so one board goes under the other. */
const LONGEST_SIDE_BY_SIDE = 5;
/** The letters of a name and its secret's label that fit on one line of a phone's half board. */
const LONGEST_TITLE = 19;

interface ColumnsProps {
  view: DuelView;
  words: DuelWords;
  /** Who is at this screen, unless they only watch. */
  seat?: Seat;
  /** The row in which `seat` types. */
  children?: ReactNode;
}

export function Columns({ view, words, seat, children }: ColumnsProps): ReactNode {
  const { rules, sides, turn, waiting, diagnosis } = view;
  const { length } = rules;
  const [colours] = useColours(rules);
  const room = Math.max(...sides.map(({ clues }) => clues.length));
  const isWordy = words.names.some(
    (name, guesser) => (name + labelSecret(words, guesser)).length > LONGEST_TITLE,
  );

  function openRow(guesser: Seat): ReactNode {
    if (waiting)
      return guesser !== turn.seat && <Pieces colours={colours} text={waiting} turning />;
    // It stays while the other side thinks, so that a guess can be typed ahead.
    return turn.to === 'guess' && guesser === seat && children;
  }

  return (
    <div
      className={styles.columns}
      data-stacked={length > LONGEST_SIDE_BY_SIDE || undefined}
      data-wordy={isWordy || undefined}
    >
      {sides.map(({ clues, notes }, guesser) => {
        const name = words.names[guesser]!;
        const title = (
          <div className={styles.title}>
            <h2 className={styles.name} data-active={guesser === turn.seat || undefined}>
              {name}
            </h2>
            {labelSecret(words, guesser)}
          </div>
        );
        const { secret } = sides[otherSeat(guesser)]!;
        return (
          <Board
            key={guesser}
            narrow
            label={t('web.duel.guesses-of', { name })}
            length={length}
            colours={colours}
            clues={clues}
            notes={notes}
            room={room}
            head={<SecretRow length={length} secret={secret} title={title} colours={colours} />}
            suspects={guesser === turn.seat ? [] : diagnosis?.suspects.map(({ clue }) => clue)}
          >
            {openRow(guesser)}
          </Board>
        );
      })}
    </div>
  );
}
