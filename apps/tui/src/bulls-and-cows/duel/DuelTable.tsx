import {
  describeMends,
  describePegs,
  describeRulesIn,
  kindIn,
  type CluePlace,
  type CodeEntry,
  type DuelWords,
  type ReplyEntry,
} from '@parlour/client/internal/bulls-and-cows';
import type { Seat } from '@parlour/engine';
import {
  otherSeat,
  PLAYER,
  SEATS,
  type DuelView,
  type Level,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { commandKey } from '../../screen/letter-keys.ts';
import { useHeight, useSpace } from '../../screen/space.tsx';
import { Caption, Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { CodeText } from '../colours/pegs.tsx';
import { describePrompt, hasLetters, type Controls } from '../controls.ts';
import { NotesPad, notesWidth } from '../NotesPad.tsx';
import { ReplySlots, Slots } from '../slots.tsx';
import { Side, sideWidth } from './Side.tsx';

interface Props {
  readonly view: DuelView;
  readonly words: DuelWords;
  /** The person at the keys. */
  readonly seat: Seat;
  readonly controls: Controls;
  readonly reply: ReplyEntry;
  /** The clue being corrected. */
  readonly place?: CluePlace | undefined;
  /** What is said under the slots, in place of the words of a duel on one device. */
  readonly news?: ReactElement;
}

export function explainPegs({ colours, rules }: CodeEntry): string {
  return t('terminal.duel.help.pegs', describePegs(kindIn(colours, rules)));
}

export function tableWidth({ length }: Rules): number {
  return 2 * sideWidth(length);
}

export function describeOpponent(level: Level): string {
  return t('terminal.duel.level', { level });
}

/** Rows kept for the rules and a side's heading, with a gap below each. */
const ROWS_ABOVE = 5;

/** Rows kept for the slots and a remark of two lines. */
const ROWS_BELOW = 5;

export function DuelTable(props: Props): ReactElement {
  const { view, seat, controls } = props;
  const { rules, sides } = view;
  const { colours } = controls.entry;
  const { columns, rows } = useSpace();
  const [below, rowsBelow] = useHeight(ROWS_BELOW);
  const sideRows = rows - ROWS_ABOVE - rowsBelow;
  const hasRoom = columns >= tableWidth(rules) + notesWidth(rules);
  const isNoting = controls.prompt === 'noting';
  // In a narrow window the notes take the other side's place while they are open.
  const seats = isNoting && !hasRoom ? [seat] : SEATS;
  return (
    <Box flexDirection="column" alignItems="center" gap={1}>
      <Caption>{t('terminal.duel.secret-is', { rules: describeRulesIn(colours, rules) })}</Caption>
      <Box alignItems="flex-start">
        <Box flexDirection="column" width={seats.length * sideWidth(rules.length)}>
          <Box>
            {seats.map((guesser) => (
              <Side
                key={guesser}
                {...props}
                scroll={controls.scroll}
                guesser={guesser}
                rows={sideRows}
              />
            ))}
          </Box>
          <Box ref={below} flexDirection="column" minHeight={ROWS_BELOW} flexShrink={0}>
            <Input {...props} indent={seats.length > 1 ? sideWidth(rules.length) : 0} />
            <Box flexDirection="column" paddingLeft={4} paddingRight={1}>
              <Remark {...props} />
            </Box>
          </Box>
        </Box>
        {(hasRoom || isNoting) && (
          <NotesPad
            rules={rules}
            notes={sides[seat]!.notes}
            colours={colours}
            isActive={isNoting}
          />
        )}
      </Box>
    </Box>
  );
}

/** What is being typed stands under the side whose guess it concerns. */
function Input(props: Props & { indent: number }): ReactElement {
  const { view, seat, controls, reply, place, indent } = props;
  const { entry, prompt } = controls;
  const { rules, sides, turn, waiting } = view;
  if (turn.to === 'over' && !place) return <Text> </Text>;
  const guesser = place?.guesser ?? (waiting ? otherSeat(turn.seat) : seat);
  const guess = place ? sides[guesser]!.clues[place.index]!.guess : waiting;
  const number = `${(place?.index ?? sides[guesser]!.clues.length) + 1}.`;
  const typingColour = entry.mistake ? COLOUR.bad : COLOUR.accent;
  return (
    <Box paddingLeft={guesser * indent} alignItems="center">
      {guess ? (
        <>
          <Text bold>
            {number.padStart(3)} <CodeText code={guess} colours={entry.colours} />{' '}
          </Text>
          <ReplySlots entry={reply} isActive={!prompt} colours={entry.colours} />
        </>
      ) : (
        <Slots
          label={turn.to === 'secret' ? '' : number}
          code={entry.shown}
          colours={entry.colours}
          length={rules.length}
          colour={prompt ? COLOUR.muted : typingColour}
          hasCursor={!prompt}
          cursor={entry.cursor}
        />
      )}
    </Box>
  );
}

function Remark({ view, words, controls: { entry, prompt }, place, news }: Props): ReactElement {
  const { turn, diagnosis, sides, opponent } = view;
  const { message } = words;
  if (turn.to === 'over' && !place && !news) {
    const isWon = opponent === 'friend' || turn.seat === PLAYER;
    return (
      <Prose>
        <Text color={isWon ? COLOUR.good : undefined} bold>
          {message}
        </Text>
        {`\n${t('terminal.duel.rematch-offer')}`}
        {view.canReopen &&
          `\n${t('terminal.duel.slip', { key: commandKey('c', hasLetters(entry)) })}`}
      </Prose>
    );
  }
  if (entry.mistake) return <Prose color={COLOUR.bad}>{entry.mistake}</Prose>;
  if (prompt) return <Prose>{describePrompt(prompt, entry)}</Prose>;
  if (news) return news;
  if (place) {
    const suspects = diagnosis?.suspects.filter(({ clue }) => clue === place.index + 1) ?? [];
    const [mends] = describeMends({ suspects }, sides[place.guesser]!.clues, entry.colours);
    return (
      <>
        {diagnosis && <Prose color={COLOUR.bad}>{message}</Prose>}
        <Prose>{mends ?? t('terminal.duel.type-right-reply')}</Prose>
      </>
    );
  }
  const isOpening = opponent !== 'friend' && sides.every(({ clues }) => clues.length === 0);
  const aside =
    turn.to === 'reply' ? t('terminal.duel.type-reply') : isOpening && describeOpponent(opponent);
  return (
    <Prose>
      {words.news}
      {aside && <Text color={COLOUR.muted}>{`\n${aside}`}</Text>}
    </Prose>
  );
}
