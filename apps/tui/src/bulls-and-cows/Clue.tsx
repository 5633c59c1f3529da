import { pegOf, type Colours, type Peg } from '@parlour/client/internal/bulls-and-cows';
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
import { ColourPeg, replyPaints } from './colours/pegs.tsx';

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

export function Tile(props: {
  digit: string;
  note: Note | undefined;
  peg: Peg | undefined;
}): ReactElement {
  const { digit, note, peg } = props;
  if (note === 'ruled-out') {
    return (
      <Text color={COLOUR.muted}>
        {' '}
        <Text strikethrough>{peg?.letter ?? digit}</Text>{' '}
      </Text>
    );
  }
  if (peg) return <ColourPeg peg={peg} />;
  return <Chip colour={note === 'certain' ? COLOUR.good : COLOUR.slate}>{digit}</Chip>;
}

/** A reply as pegs: full for a bull, hollow for a cow. */
export function Pegs(props: {
  clue: Clue;
  isSpaced: boolean;
  colours?: Colours | undefined;
}): ReactElement {
  const { clue, isSpaced, colours } = props;
  const { bull, cow, miss } = replyPaints(colours);
  const { guess, bulls, cows } = clue;
  const pegs = (peg: string, count: number): string => (isSpaced ? `${peg} ` : peg).repeat(count);
  return (
    <Text>
      <Text {...bull}>{pegs('●', bulls)}</Text>
      <Text {...cow}>{pegs('○', cows)}</Text>
      <Text {...miss}>{pegs('·', guess.length - bulls - cows)}</Text>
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
  colours?: Colours | undefined;
  mark?: keyof typeof MARKS;
  inWords: boolean;
}): ReactElement {
  const { turn, clue, notes = {}, colours, mark = 'none', inWords } = props;
  const { guess, bulls } = clue;
  const { sign, colour } = MARKS[mark];
  return (
    <Text wrap="truncate">
      <Text color={colour} bold={mark !== 'none'}>
        {`${sign}${turn}.`.padStart(TURN_WIDTH).padEnd(TURN_WIDTH + 1)}
      </Text>
      {[...guess].map((digit, place) => (
        <Fragment key={place}>
          <Tile
            digit={digit}
            note={bulls === guess.length ? 'certain' : notes[digit]}
            peg={pegOf(colours, digit)}
          />{' '}
        </Fragment>
      ))}
      <Text {...replyPaints(colours).miss}> </Text>
      <Pegs clue={clue} isSpaced={guess.length <= LONGEST_SPACED} colours={colours} />
      {inWords && spellReply(clue)}
    </Text>
  );
}
