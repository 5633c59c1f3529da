import {
  describeScore,
  LEAVING,
  MATCH_RULES,
  useCodeEntry,
  useReplyEntry,
  wordMatch,
} from '@parlour/client/internal/bulls-and-cows';
import { notesOf, playOrNote, type RoomSeat } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import {
  GIVE_UP,
  guessMove,
  secretMove,
  type MatchView,
} from '@parlour/engine/internal/bulls-and-cows';
import { phrase, say, t } from '@parlour/messages';
import { Text } from 'ink';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { openBulls } from '../../bulls-and-cows/BullsScreen.tsx';
import { coloursKey } from '../../bulls-and-cows/colours/ask.tsx';
import { codeKeys, resultKeys, useControls } from '../../bulls-and-cows/controls.ts';
import { DuelTable, explainPegs, tableWidth } from '../../bulls-and-cows/duel/DuelTable.tsx';
import { useScroll } from '../../bulls-and-cows/History.tsx';
import { openReview } from '../../bulls-and-cows/review/ReviewScreen.tsx';
import { Confirm } from '../../screen/dialogs.tsx';
import { useNavigation } from '../../screen/navigation.ts';
import { Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { unlessLate } from '../delivery.ts';
import { Invitation, RoomScreen } from '../RoomScreen.tsx';

const HELP = [
  phrase('terminal.match.help.secret', { key: 's' }),
  phrase('terminal.match.help.leave', { key: 'l' }),
];

export function MatchScreen({ seat }: { seat: RoomSeat<MatchView> }): ReactElement {
  const { view } = useSnapshot(seat);
  return <Duel key={view.duel} client={seat} />;
}

function Duel({ client }: { client: RoomSeat<MatchView> }): ReactElement {
  const snapshot = client.snapshot();
  const { seat, view } = snapshot;
  const { rules, sides, turn, asked, closed, hasOpponent } = view;
  const { secret, ...own } = sides[seat]!;
  const { clues } = own;
  const isOver = turn.to === 'over';
  const notes = notesOf(snapshot);

  const navigation = useNavigation();
  const entry = useCodeEntry(
    rules,
    secret ? 'guess' : 'hidden',
    { notes, play: (move) => playOrNote(client, move) },
    { id: `${client.room.access.code}-${view.duel}`, moment: snapshot },
  );
  const words = wordMatch(view, seat, entry.colours);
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
        title={t('screen.duel.title')}
        question={t('terminal.match.leave-question')}
        hint={say(LEAVING)}
        onYes={() => unlessLate(client.room, client.play('leave'))}
      />,
    );

  const leave = !closed && { keys: ['l'], does: t('terminal.match.key.leave'), run: askToLeave };
  const during = controls.bindings ?? [
    ...codeKeys(entry),
    {
      keys: ['enter'],
      does: secret ? t('terminal.duel.key.guess') : t('terminal.key.choose'),
      run: submit,
    },
    !!secret && controls.startNoting,
    !!secret && {
      keys: ['s'],
      does: t('terminal.match.key.secret'),
      run: () => setShowsSecret(!showsSecret),
    },
    turn.to === 'guess' && controls.startGivingUp,
    leave,
    coloursKey(entry, navigation),
  ];
  const after = [
    !closed &&
      asked !== seat && {
        keys: ['enter', 'y'],
        does: t('terminal.duel.key.rematch'),
        leaves: true,
        run: () => play('rematch'),
      },
    clues.length > 0 && {
      keys: ['r'],
      does: t('terminal.duel.key.review'),
      run: () => navigation.open(openReview({ rules, hard: false, clues }, openBulls)),
    },
    leave,
  ];

  const ownSide = { ...own, notes, ...((showsSecret || isOver) && secret && { secret }) };
  const table = { ...view, sides: sides.with(seat, ownSide) };
  const shown = isOver ? { ...controls, prompt: undefined } : controls;
  const news = (
    <Prose>
      <Text color={isOver && turn.seat === seat ? COLOUR.good : undefined} bold={isOver}>
        {words.news}
      </Text>
      <Invitation seat={client} />
    </Prose>
  );
  return (
    <RoomScreen
      seat={client}
      title={t('screen.duel.title')}
      status={hasOpponent ? describeScore(view, words.names, seat) : ''}
      bindings={[...(isOver ? resultKeys(entry, after) : during), scroll.binding]}
      help={[MATCH_RULES, explainPegs(entry), ...HELP].map(say)}
      minColumns={tableWidth(rules)}
    >
      <DuelTable
        view={table}
        words={words}
        seat={seat}
        controls={shown}
        reply={reply}
        news={news}
      />
    </RoomScreen>
  );
}
