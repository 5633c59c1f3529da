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
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { openBulls } from '../../bulls-and-cows/BullsScreen.tsx';
import { codeKeys, useControls } from '../../bulls-and-cows/controls.ts';
import { DuelTable, tableWidth } from '../../bulls-and-cows/duel/DuelTable.tsx';
import { useScroll } from '../../bulls-and-cows/History.tsx';
import { openReview } from '../../bulls-and-cows/review/ReviewScreen.tsx';
import { Confirm } from '../../screen/dialogs.tsx';
import { useNavigation } from '../../screen/navigation.ts';
import { Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { unlessLate } from '../delivery.ts';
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
  const entry = useCodeEntry(
    rules,
    secret ? 'guess' : 'hidden',
    { notes, play: (move) => playOrNote(client, move) },
    { id: `${client.room.pass.code}-${view.duel}`, moment: snapshot },
  );
  // What was wrong with a guess would otherwise stand in the result's place.
  const dropGuess = useEffectEvent(() => entry.reset());
  useEffect(() => {
    if (isOver) dropGuess();
  }, [isOver]);
  const reply = useReplyEntry(entry);
  const scroll = useScroll();
  const [showsSecret, setShowsSecret] = useState(false);

  const play = (move: string): Promise<void> => entry.report(client.play(move));
  const controls = useControls(entry, scroll, () => play(GIVE_UP));
  const submit = async (): Promise<void> => {
    await entry.submit((code) => client.play(secret ? guessMove(code) : secretMove(code)), clues);
    scroll.reset();
  };
  const askToLeave = (): void =>
    navigation.open(
      <Confirm
        title="Duel"
        question="Leave this match for good?"
        hint={LEAVING}
        onYes={() => unlessLate(client.room, client.play('leave'))}
      />,
    );

  const leave = !closed && { keys: ['l'], does: 'leave', run: askToLeave };
  const during = controls.bindings ?? [
    ...codeKeys(entry),
    { keys: ['enter'], does: secret ? 'guess' : 'choose', run: submit },
    !!secret && controls.startNoting,
    !!secret && { keys: ['s'], does: 'secret', run: () => setShowsSecret(!showsSecret) },
    turn.to === 'guess' && controls.startGivingUp,
    leave,
  ];
  const after = [
    !closed &&
      asked !== seat && {
        keys: ['enter', 'y'],
        does: 'rematch',
        leaves: true,
        run: () => play('rematch'),
      },
    clues.length > 0 && {
      keys: ['r'],
      does: 'review',
      run: () => navigation.open(openReview({ rules, hard: false, clues }, openBulls)),
    },
    leave,
  ];

  const own = { name: 'You', clues, notes, ...((showsSecret || isOver) && secret && { secret }) };
  const table = { ...view, sides: sides.with(seat, own) };
  const shown = isOver ? { ...controls, prompt: undefined } : controls;
  const news = (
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
      help={HELP}
      minColumns={tableWidth(rules)}
    >
      <DuelTable view={table} seat={seat} controls={shown} reply={reply} news={news} />
    </RoomScreen>
  );
}
