import type { Colours } from '@parlour/client/internal/bulls-and-cows';
import type { Clue, Diagnosis, Notes } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import { Box } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import type { Binding } from '../screen/keys.tsx';
import { Caption } from '../screen/text.tsx';
import { ClueRow } from './Clue.tsx';

export interface Scroll {
  /** How many of the latest clues are out of sight. */
  readonly back: number;
  /** Hears how many clues do not fit. */
  readonly onOverflow: (clues: number) => void;
  readonly binding: Binding | false;
  readonly reset: () => void;
}

interface Props {
  readonly clues: readonly Clue[];
  readonly notes?: Notes;
  readonly colours?: Colours | undefined;
  readonly inWords: boolean;
  /** The rows that it may fill. */
  readonly rows: number;
  readonly scroll?: Scroll;
  /** The clue to mark and keep in sight, from 0. */
  readonly selected?: number | undefined;
  readonly diagnosis?: Diagnosis | undefined;
  /** Keeps the rows close together, as they are beside another history. */
  readonly isClose?: boolean;
}

/** Lets the arrow keys scroll a {@link History}. */
export function useScroll(): Scroll {
  const [back, setBack] = useState(0);
  const [hidden, onOverflow] = useState(0);
  const run = (key: string): void =>
    setBack(Math.max(0, Math.min(hidden, back + (key === 'up' ? 1 : -1))));
  const binding = hidden > 0 && { keys: ['up', 'down'], does: t('terminal.key.scroll'), run };
  return { back, onOverflow, binding, reset: () => setBack(0) };
}

/** The clues so far: spaced out while there is room, then close together, then scrolling. */
export function History(props: Props): ReactElement {
  const { clues, notes = {}, colours, inWords, rows, scroll, selected, diagnosis, isClose } = props;
  const shown = clues.length <= rows ? clues.length : Math.max(1, rows - 1);
  const hidden = Math.max(0, clues.length - shown);
  const onOverflow = scroll?.onOverflow;
  useEffect(() => onOverflow?.(hidden), [onOverflow, hidden]);
  const first = Math.max(0, Math.min(hidden, selected ?? hidden - (scroll?.back ?? 0)));
  const range = { first: first + 1, last: first + shown, total: clues.length };
  return (
    <Box flexDirection="column" gap={!isClose && 2 * clues.length - 1 <= rows ? 1 : 0}>
      {hidden > 0 && <Caption>{`    ↑↓ ${t('terminal.bulls.scrolled', range)}`}</Caption>}
      {clues.slice(first, first + shown).map((clue, index) => {
        const turn = first + index + 1;
        const isSuspect = diagnosis?.suspects.some((suspect) => suspect.clue === turn);
        const mark = turn - 1 === selected ? 'selected' : isSuspect ? 'suspect' : 'none';
        return <ClueRow key={turn} mark={mark} {...{ turn, clue, notes, colours, inWords }} />;
      })}
    </Box>
  );
}
