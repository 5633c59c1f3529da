import {
  describeScore,
  LEAVING,
  MATCH_RULES,
  namedFor,
  PEGS,
  useCodeEntry,
  useReplyEntry,
} from '@parlour/client/internal/bulls-and-cows';
import { notesOf, playOrNote, type RoomSeat } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import {
  GIVE_UP,
  guessMove,
  secretMove,
  type MatchView,
} from '@parlour/engine/internal/bulls-and-cows';
import { Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { openBulls } from '../../bulls-and-cows/BullsScreen.tsx';
import { DuelTable, tableWidth } from '../../bulls-and-cows/duel/DuelTable.tsx';
import { codeKeys } from '../../bulls-and-cows/entry-keys.ts';
import { useScroll } from '../../bulls-and-cows/History.tsx';
import { PROMPTS, usePrompts } from '../../bulls-and-cows/prompts.ts';
import { openReview } from '../../bulls-and-cows/review/ReviewScreen.tsx';
import { Confirm } from '../../screen/dialogs.tsx';
import { useNavigation } from '../../screen/navigation.ts';
import { Paragraphs, Prose } from '../../screen/Prose.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { Invitation, RoomScreen } from '../RoomScreen.tsx';

const HELP = [
  MATCH_RULES,
  `A bull ● is ${PEGS.bull}. A cow ○ is ${PEGS.cow}.`,
  'Your secret stays off the screen unless you press s.',
  'You can quit at any time, and joining with the same link brings your seat back. l leaves the match for good.',
];

export function MatchScreen({ seat }: { seat: RoomSeat<MatchView> }): ReactElement {
  const { view } = useSnapshot(seat);
  return <Duel key={view.duel} client={seat} />;
}

function Duel({ client }: { client: RoomSeat<MatchView> }): ReactElement {
  const snapshot = client.snapshot();
  const { seat } = snapshot;
  const view = namedFor(snapshot.view, seat);
  const { rules, sides, turn, asked, closed, hasOpponent } = view;
  const { secret, clues } = sides[seat]!;
  const isOver = turn.to === 'over';
  const notes = notesOf(snapshot);

  const navigation = useNavigation();
  const entry = useCodeEntry(rules, secret ? 'guess' : 'hidden', {
    notes,
    play: (move) => playOrNote(client, move),
  });
  const reply = useReplyEntry(entry);
  const scroll = useScroll();
  const [showsSecret, setShowsSecret] = useState(false);

  const play = (move: string): Promise<void> => entry.report(client.play(move));
  const prompts = usePrompts(entry, () => play(GIVE_UP));
  const submit = async (): Promise<void> => {
    await entry.submit((code) => client.play(secret ? guessMove(code) : secretMove(code)));
    scroll.reset();
  };
  const askToLeave = (): void =>
    navigation.open(
      <Confirm
        title="Duel"
        question="Leave this match for good?"
        hint={LEAVING}
        onYes={() => client.play('leave')}
      />,
    );

  const leave = !closed && { keys: ['l'], does: 'leave', run: askToLeave };
  const during = prompts.bindings ?? [
    ...codeKeys(entry),
    { keys: ['enter'], does: secret ? 'guess' : 'choose', run: submit },
    secret !== undefined && prompts.startNoting,
    secret !== undefined && {
      keys: ['s'],
      does: 'secret',
      run: () => setShowsSecret(!showsSecret),
    },
    turn.to === 'guess' && prompts.startGivingUp,
    leave,
  ];
  const after = [
    !closed &&
      asked !== seat && { keys: ['enter', 'y'], does: 'rematch', run: () => play('rematch') },
    clues.length > 0 && {
      keys: ['r'],
      does: 'review',
      run: () => navigation.open(openReview({ rules, hard: false, clues }, openBulls)),
    },
    leave,
  ];

  const own = { name: 'You', clues, notes, ...((showsSecret || isOver) && secret && { secret }) };
  const prompt = isOver ? undefined : prompts.prompt;
  const remark = entry.mistake ? (
    <Prose color={COLOUR.bad}>{entry.mistake}</Prose>
  ) : prompt ? (
    <Prose>{PROMPTS[prompt]}</Prose>
  ) : (
    <Prose>
      <Text color={isOver && turn.seat === seat ? COLOUR.good : undefined} bold={isOver}>
        {[view.remark, view.message].filter(Boolean).join(' ')}
      </Text>
      <Invitation seat={client} />
    </Prose>
  );
  return (
    <RoomScreen
      seat={client}
      title="Duel"
      status={hasOpponent ? describeScore(view, seat) : ''}
      bindings={[...(isOver ? after : during), scroll.binding]}
      help={<Paragraphs>{HELP}</Paragraphs>}
      minColumns={tableWidth(rules)}
    >
      <DuelTable
        seat={seat}
        entry={entry}
        reply={reply}
        prompt={prompt}
        scroll={scroll}
        remark={remark}
        view={{ ...view, sides: sides.with(seat, own) }}
        place={undefined}
      />
    </RoomScreen>
  );
}
