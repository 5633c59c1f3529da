import {
  DUEL_RULES,
  duelComputer,
  FAIR_COMPUTER,
  HIDDEN_SECRET,
  pickForSeat,
  seatAtKeys,
  useDuelEntry,
  useReplyEntry,
  wordDuel,
} from '@parlour/client/internal/bulls-and-cows';
import { Session, type Result, type Seat, type Wish } from '@parlour/engine';
import {
  duelGame,
  duelInvitation,
  GIVE_UP,
  isComputer,
  rematchConfig,
  ruleSetName,
  secretMove,
  type DuelConfig,
  type DuelView,
} from '@parlour/engine/internal/bulls-and-cows';
import { phrase, say, t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { seedAfter } from '../../cli/seeds.ts';
import { untilView } from '../../cli/until-view.ts';
import type { Binding, Bindings } from '../../screen/keys.tsx';
import { useNavigation } from '../../screen/navigation.ts';
import { Screen } from '../../screen/Screen.tsx';
import { latestBegun } from '../../storage/latest.ts';
import { platform } from '../../storage/platform.ts';
import { keepShown, resultFor } from '../../storage/results.ts';
import { useGame, type GameProps } from '../../use-game.ts';
import { useComputer } from '../coach/hooks.ts';
import { coloursKey } from '../colours/ask.tsx';
import { codeKeys, replyKeys, resultKeys, useControls } from '../controls.ts';
import { useScroll } from '../History.tsx';
import { duelModes } from '../modes.tsx';
import { SecretEntry } from '../slots.tsx';
import { useCorrection } from './correction.ts';
import { describeOpponent, DuelTable, explainPegs, tableWidth } from './DuelTable.tsx';
import { openReplay, reviewKeys } from './ReplayScreen.tsx';

const HELP = [
  phrase('terminal.duel.help.opponent', { key: 'm', fairness: FAIR_COMPUTER }),
  phrase('terminal.duel.help.paper', { key: 'c' }),
];

/** As {@link openDuel}, but the last result stays. */
export async function returnToDuel(wish: Wish<DuelConfig>): Promise<ReactElement> {
  const last = await resultFor(duelGame, wish);
  return last ? <DuelScreen key={last.snapshot().record.id} session={last} /> : openDuel(wish);
}

/** Resumes or starts a duel. With no wish and none to resume, it is a rematch of the last one. */
async function openDuel(wish: Wish<DuelConfig>): Promise<ReactElement> {
  const isOpen =
    !wish.config && wish.seed === undefined && !(await latestBegun(duelGame, 'playing'));
  const last = isOpen && (await latestBegun(duelGame, 'finished'));
  const chosen = last ? { config: rematchConfig(last.record.config) } : wish;
  const session = await Session.open(duelGame, platform, chosen);
  const { id } = session.snapshot().record;
  keepShown(duelGame, id);
  return <DuelScreen key={id} session={session} seed={wish.seed} />;
}

function DuelScreen({ session, seed }: GameProps<DuelConfig, DuelView>): ReactElement {
  const navigation = useNavigation();
  const { record, view, over, noticeProps, playAgain } = useGame({ session, seed });
  const { config } = record;
  const { rules, opponent, paper, sides, turn, diagnosis } = view;
  const isFriends = opponent === 'friend';
  const seat = seatAtKeys(view);
  const hasBegun = sides.some(({ clues }) => clues.length > 0);

  const scroll = useScroll();
  useComputer(session, duelComputer);

  const isComputerIdle = ({ turn }: DuelView): boolean =>
    turn.to !== 'guess' || !isComputer(config, turn.seat);
  const send = async (move: string, by: Seat): Promise<Result<unknown>> => {
    await untilView(session, isComputerIdle);
    const played = await session.play(move, by);
    // On paper, the next keys score the computer's guess, and so must wait for it.
    if (paper) await untilView(session, isComputerIdle);
    scroll.reset();
    return played;
  };
  const { entry, submit, score } = useDuelEntry(view, seat, send, { id: record.id, moment: view });
  const words = wordDuel(view, entry.colours);
  const reply = useReplyEntry(entry, undefined, record.id);
  const correction = useCorrection(record.id, view, reply.reset);
  const play = (move: string): Promise<void> => entry.report(send(move, seat));
  const controls = useControls(entry, scroll, () => play(GIVE_UP));

  const { place } = correction;
  const submitReply = async (): Promise<void> => {
    const given = reply.finish();
    if (!given) return;
    correction.stop();
    await score(given, place);
  };
  const pickForMe = async (): Promise<void> => {
    entry.reset();
    await play(secretMove(pickForSeat(rules, record.seed, seat)));
  };
  const chooseModes = (): void =>
    navigation.open(
      duelModes(config, (chosen) =>
        openDuel({ config: chosen, seed: hasBegun || over ? seedAfter(seed) : seed }),
      ),
    );

  const modes: Binding = { keys: ['m'], run: chooseModes, does: t('terminal.duel.key.opponent') };
  const correct = correction.isPossible && {
    keys: ['c'],
    does: t('terminal.duel.key.correct'),
    run: correction.start,
  };
  const scoring: Binding[] = [
    replyKeys(reply, entry),
    {
      keys: ['backspace', 'delete'],
      does: t('terminal.key.erase'),
      isTyping: true,
      run: reply.erase,
    },
    {
      keys: ['enter'],
      does: place ? t('terminal.duel.key.correct') : t('terminal.duel.key.score'),
      run: submitReply,
    },
  ];
  const bindings: Record<DuelView['turn']['to'], Bindings> = {
    secret: [
      { keys: ['enter'], does: t('terminal.key.choose'), run: submit },
      ...codeKeys(entry),
      { keys: ['r'], does: t('terminal.duel.key.pick-for-me'), run: pickForMe },
      modes,
    ],
    guess: [
      { keys: ['enter'], does: t('terminal.duel.key.guess'), run: submit },
      ...codeKeys(entry),
      controls.startNoting,
      correct,
      modes,
      controls.startGivingUp,
      coloursKey(entry, navigation),
    ],
    reply: [...scoring, correct, modes, controls.startGivingUp],
    correct: [
      ...scoring,
      { keys: ['up', 'down'], does: t('terminal.key.choose'), run: correction.move },
      diagnosis
        ? controls.startGivingUp
        : { keys: ['escape'], does: t('terminal.key.cancel'), run: correction.stop },
    ],
    over: resultKeys(entry, [
      {
        keys: ['enter', 'y'],
        does: t('terminal.duel.key.rematch'),
        leaves: true,
        run: () => playAgain(openDuel, rematchConfig(config)),
      },
      correct,
      !!view.canReopen &&
        !isFriends && {
          keys: ['g'],
          does: t('terminal.duel.key.its-secret'),
          run: () => play(GIVE_UP),
        },
      ...reviewKeys(view, navigation),
      hasBegun && {
        keys: ['w'],
        does: t('terminal.duel.key.watch-again'),
        run: () => navigation.open(openReplay(config, view)),
      },
      modes,
    ]),
  };
  return (
    <Screen
      title={t('screen.duel.title')}
      status={t('terminal.duel.status', { opponent, rules: ruleSetName(rules) ?? 'custom' })}
      bindings={[
        ...((!over && controls.bindings) || bindings[place ? 'correct' : turn.to]),
        scroll.binding,
      ]}
      help={[DUEL_RULES, explainPegs(entry), ...HELP].map(say)}
      invitation={duelInvitation(config, record.seed)}
      minColumns={tableWidth(rules)}
      {...noticeProps}
    >
      {turn.to === 'secret' ? (
        <SecretEntry
          rules={rules}
          entry={entry}
          prompt={words.message}
          remark={isFriends ? say(HIDDEN_SECRET) : describeOpponent(opponent)}
        />
      ) : (
        <DuelTable
          view={view}
          words={words}
          seat={seat}
          controls={controls}
          reply={reply}
          place={place}
        />
      )}
    </Screen>
  );
}
