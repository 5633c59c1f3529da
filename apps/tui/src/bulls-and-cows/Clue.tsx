import {
  describeReply,
  type Clue,
  type Note,
  type Notes,
  type Reply,
} from '@parlour/engine/internal/bulls-and-cows';
import { say } from '@parlour/messages';
import { Text } from 'ink';
import { Fragment, type ReactElement } from 'react';
import { Chip } from '../screen/text.tsx';
import { COLOUR } from '../screen/theme.ts';

export const TURN_WIDTH = 3;
const TILE_WIDTH = 4;
const WIDEST_REPLY = { bulls: 2, cows: 2 };

/** A reply to a longer code has its pegs set close together. */
const LONGEST_SPACED = 5;

export function clueWidth(length: number, inWords: boolean): number {
  const pegs = length <= LONGEST_SPACED ? 2 * length : length + 1;
  const words = inWords ? spellReply(WIDEST_REPLY).length : 0;
  return TURN_WIDTH + 1 + TILE_WIDTH * length + 1 + pegs + words;
}

function spellReply(reply: Reply): string {
  return `  ${say(describeReply(reply))}`;
}

export function Tile({ digit, note }: { digit: string; note: Note | undefined }): ReactElement {
  if (note === 'ruled-out') {
    return (
      <Text color={COLOUR.muted}>
        {' '}
        <Text strikethrough>{digit}</Text>{' '}
      </Text>
    );
  }
  return <Chip colour={note === 'certain' ? COLOUR.good : COLOUR.slate}>{digit}</Chip>;
}

/** A reply as pegs: full for a bull, hollow for a cow. */
export function Pegs({ clue, isSpaced }: { clue: Clue; isSpaced: boolean }): ReactElement {
  const { guess, bulls, cows } = clue;
  const pegs = (peg: string, count: number): string => (isSpaced ? `${peg} ` : peg).repeat(count);
  return (
    <Text>
      <Text color={COLOUR.good}>{pegs('●', bulls)}</Text>
      <Text color={COLOUR.gold}>{pegs('○', cows)}</Text>
      <Text color={COLOUR.muted}>{pegs('·', guess.length - bulls - cows)}</Text>
    </Text>
  );
}

const MARKS = {
  none: { sign: '', colour: COLOUR.muted },
  selected: { sign: '▸', colour: COLOUR.accent },
  suspect: { sign: '?', colour: COLOUR.bad },
};

export function ClueRow(props: {
  turn: number;
  clue: Clue;
  notes?: Notes;
  mark?: keyof typeof MARKS;
  inWords: boolean;
}): ReactElement {
  const { turn, clue, notes = {}, mark = 'none', inWords } = props;
  const { guess, bulls } = clue;
  const { sign, colour } = MARKS[mark];
  return (
    <Text wrap="truncate">
      <Text color={colour} bold={mark !== 'none'}>
        {`${sign}${turn}.`.padStart(TURN_WIDTH).padEnd(TURN_WIDTH + 1)}
      </Text>
      {[...guess].map((digit, place) => (
        <Fragment key={place}>
          <Tile digit={digit} note={bulls === guess.length ? 'certain' : notes[digit]} />{' '}
        </Fragment>
      ))}{' '}
      <Pegs clue={clue} isSpaced={guess.length <= LONGEST_SPACED} />
      {inWords && spellReply(clue)}
    </Text>
  );
}
