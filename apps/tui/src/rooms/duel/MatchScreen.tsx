import {
  describeScore,
  LEAVING,
  MATCH_RULES,
  namedFor,
  PEGS,
} from '@parlour/client/internal/bulls-and-cows';
import type { Seat } from '@parlour/engine';
import {
  GIVE_UP,
  guessMove,
  secretMove,
  type MatchView,
} from '@parlour/engine/internal/bulls-and-cows';
import { isLoopback, notesOf, takeNote } from '@parlour/client/internal/rooms';
import { Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { Confirm } from '../../screen/dialogs.tsx';
import { useCodeEntry } from '../../bulls-and-cows/code-entry.ts';
import { DuelTable, tableWidth } from '../../bulls-and-cows/duel/DuelTable.tsx';
import { ERRAND_PROMPTS, useErrands } from '../../bulls-and-cows/prompts.ts';
import { useScroll } from '../../bulls-and-cows/History.tsx';
import { useReplyEntry } from '../../bulls-and-cows/ReplyEntry.tsx';
import { openReview } from '../../bulls-and-cows/review/ReviewScreen.tsx';
import { useNavigation } from '../../screen/navigation.ts';
import { Paragraphs, Prose } from '../../screen/Prose.tsx';
import { Screen } from '../../screen/Screen.tsx';
import { COLOUR } from '../../screen/theme.ts';
import type { Chair } from '../chair.ts';
import { Connected } from '../Connected.tsx';
import { useChair, type Sitting } from '../use-chair.ts';

const HELP = [
  MATCH_RULES,
  `A bull ● is ${PEGS.bull}. A cow ○ is ${PEGS.cow}.`,
  'Your secret stays off the screen unless you press s.',
  'You can quit at any time, and joining with the same link brings your seat back. l leaves the match for good.',
];

/** Duels against someone on another device. */
export function MatchScreen({ chair }: { chair: Chair<'duel'> }): ReactElement {
  const sitting = useChair(chair);
  return <Duel key={sitting.view.duel} {...{ chair, sitting }} />;
}

function Duel({
  chair,
  sitting,
}: {
  chair: Chair<'duel'>;
  sitting: Sitting<MatchView>;
}): ReactElement {
  const { table } = chair;
  const { notices, warnings, pocket, keep } = sitting;
  const seat = sitting.seat!;
  const view = namedFor(sitting.view, seat);
  const { rules, sides, turn, asked, closed, hasOpponent } = view;
  const { secret, clues } = sides[seat]!;
  const isOver = turn.to === 'over';
  const notes = notesOf(view, pocket);

  const navigation = useNavigation();
  const entry = useCodeEntry(rules, secret ? 'guess' : 'hidden');
  const reply = useReplyEntry(rules);
  const scroll = useScroll();
  const [showsSecret, setShowsSecret] = useState(false);

  const play = async (move: string): Promise<void> => entry.report(await table.play(move));
  const errands = useErrands(entry, notes, async (move) => {
    if (move === GIVE_UP) return play(move);
    const noted = takeNote(view, pocket, move);
    entry.report(noted);
    if (noted.ok) await keep(noted.value);
  });
  const submit = async (): Promise<void> => {
    await entry.submit((code) => table.play(secret ? guessMove(code) : secretMove(code)));
    scroll.reset();
  };
  const askToLeave = (): void =>
    navigation.open(
      <Confirm
        title="Duel"
        question="Leave this match for good?"
        hint={LEAVING}
        onYes={() => table.play('leave')}
      />,
    );

  const leave = !closed && { keys: ['l'], does: 'leave', run: askToLeave };
  const during = errands.bindings ?? [
    ...entry.bindings,
    { keys: ['enter'], does: secret ? 'guess' : 'choose', run: submit },
    secret !== undefined && errands.startNoting,
    secret !== undefined && {
      keys: ['s'],
      does: 'secret',
      run: () => setShowsSecret(!showsSecret),
    },
    turn.to === 'guess' && errands.startGivingUp,
    leave,
  ];
  const after = [
    !closed &&
      asked !== seat && { keys: ['enter', 'y'], does: 'rematch', run: () => play('rematch') },
    clues.length > 0 && {
      keys: ['r'],
      does: 'review',
      run: () => navigation.open(openReview({ rules, hard: false, clues })),
    },
    leave,
  ];

  const own = { name: 'You', clues, notes, ...((showsSecret || isOver) && secret && { secret }) };
  const errand = isOver ? undefined : errands.errand;
  const remark = entry.mistake ? (
    <Prose color={COLOUR.bad}>{entry.mistake}</Prose>
  ) : errand ? (
    <Prose>{ERRAND_PROMPTS[errand]}</Prose>
  ) : (
    <Standing {...{ view, seat }} link={table.link} />
  );
  return (
    <Screen
      title="Duel"
      status={`${hasOpponent ? `${describeScore(view, seat)} · ` : ''}room ${table.pass.code}`}
      bindings={[...(isOver ? after : during), scroll.binding]}
      help={<Paragraphs>{HELP}</Paragraphs>}
      minColumns={tableWidth(rules)}
      notices={warnings}
    >
      <Connected notices={notices}>
        <DuelTable
          {...{ seat, entry, reply, errand, scroll, remark }}
          view={{ ...view, sides: sides.with(seat, own) }}
          place={undefined}
        />
      </Connected>
    </Screen>
  );
}

function Standing(props: { view: MatchView; seat: Seat; link: string }): ReactElement {
  const { view, seat, link } = props;
  const { turn, message, remark, hasOpponent, closed } = view;
  const isOver = turn.to === 'over';
  return (
    <Prose>
      <Text color={isOver && turn.seat === seat ? COLOUR.good : undefined} bold={isOver}>
        {[remark, message].filter(Boolean).join(' ')}
      </Text>
      {!hasOpponent && !closed && (
        <>
          {'\n\nSend your opponent this link:\n'}
          <Text color={COLOUR.accent} bold>
            {link}
          </Text>
          {isLoopback(link) && (
            <Text color={COLOUR.muted}>{'\nOnly this computer can open it.'}</Text>
          )}
        </>
      )}
    </Prose>
  );
}
