// A code as this device shows it: on tiles, or as coloured pegs.
import { nameCode, type Colours } from '@parlour/client/internal/bulls-and-cows';
import { isWin, type Clue, type Code } from '@parlour/engine/internal/bulls-and-cows';
import type { ReactNode } from 'react';
import { Tiles, type TilesProps } from '../ui/tiles.tsx';
import styles from './code.module.css';
import { Pegs } from './colours/pegs.tsx';

export interface InColours {
  /** From `useColours`. Without them, symbols stand as they are. */
  colours?: Colours | undefined;
}

/** A picture: the caller says in words what it shows. */
export function Pieces({ colours, ...row }: TilesProps & InColours): ReactNode {
  return colours ? <Pegs colours={colours} {...row} /> : <Tiles {...row} />;
}

/** What a screen reader is given for a code. */
export function speakCode(colours: Colours | undefined, code: Code): string {
  return colours ? nameCode(colours, code) : code;
}

type GuessProps = InColours & Pick<TilesProps, 'marks' | 'turning'> & { clue: Clue };

/** A clue's guess, for the eye and for a screen reader. Its reply comes next. */
export function Guess({ clue, colours, marks, turning }: GuessProps): ReactNode {
  return (
    <>
      <span className="spoken" translate="no">
        {speakCode(colours, clue.guess)}:{' '}
      </span>
      <Pieces
        colours={colours}
        text={clue.guess}
        look={isWin(clue) ? 'won' : 'plain'}
        marks={isWin(clue) ? undefined : marks}
        turning={turning}
      />
    </>
  );
}

/** A code within a line of text. */
export function SmallCode({ code, colours }: InColours & { code: Code }): ReactNode {
  if (!colours) return code;
  return (
    <span role="img" aria-label={nameCode(colours, code)} className={styles.small}>
      <Pegs colours={colours} text={code} />
    </span>
  );
}
