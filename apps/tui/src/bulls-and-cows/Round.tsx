import {
  describeGuessesLeft,
  deviousComputer,
  nameNextHint,
  useCodeEntry,
} from '@parlour/client/internal/bulls-and-cows';
import type { Session } from '@parlour/engine';
import {
  coachMove,
  GIVE_UP,
  guessMove,
  HARD_MODE,
  HINT,
  type BullsConfig,
  type BullsView,
} from '@parlour/engine/internal/bulls-and-cows';
import type { Invitation } from '@parlour/engine/internal/shared';
import { list, phrase, say, t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { untilView } from '../cli/until-view.ts';
import type { Binding } from '../screen/keys.tsx';
import { useNavigation } from '../screen/navigation.ts';
import { Screen } from '../screen/Screen.tsx';
import type { GameOnScreen } from '../use-game.ts';
import { Board, boardWidth } from './Board.tsx';
import { BullsHelp } from './BullsHelp.tsx';
import { useComputer } from './coach/hooks.ts';
import { coloursKey, type OpenRules } from './colours/ask.tsx';
import { codeKeys, useControls } from './controls.ts';
import { useScroll } from './History.tsx';
import type { OpenRound } from './review/ReviewScreen.tsx';

interface Props<Config> {
  readonly session: Session<Config, BullsView>;
  readonly game: GameOnScreen<Config, BullsView>;
  readonly title: string;
  /** What kind of round it is, for the corner. */
  readonly kind: string;
  readonly invitation: Invitation;
  readonly result?: string | undefined;
  readonly nextStep: string;
  /** The keys that lead on from a finished round. */
  readonly finishedKeys: readonly Binding[];
  /** The keys that lead elsewhere at any time. */
  readonly otherKeys: readonly Binding[];
  readonly openRound: OpenRound;
  readonly openRules?: OpenRules;
}

export function Round<Config extends BullsConfig>(props: Props<Config>): ReactElement {
  const { session, game, title, kind, invitation, result, nextStep, finishedKeys, otherKeys } =
    props;
  const { view, over, noticeProps } = game;
  const { rules, clues, notes, coach, hard, devious } = view;
  const navigation = useNavigation();
  const place = { id: game.record.id, moment: view };
  const entry = useCodeEntry(rules, 'guess', { notes, play: session.play }, place);
  const scroll = useScroll();
  const play = (move: string): Promise<void> => entry.report(session.play(move));
  const controls = useControls(entry, scroll, () => play(GIVE_UP));
  useComputer(session, deviousComputer);

  const guess = async (): Promise<void> => {
    await untilView(session, ({ waiting }) => waiting === undefined);
    await entry.submit((code) => session.play(guessMove(code)), session.snapshot().view.clues);
    scroll.reset();
  };
  const review = async (): Promise<void> => {
    const { openReview } = await import('./review/ReviewScreen.tsx');
    navigation.open(openReview(view, props.openRound));
  };

  const isCoached = coach !== 'off';
  const guessing = [
    { keys: ['enter'], does: t('terminal.bulls.key.guess'), run: guess },
    ...codeKeys(entry),
    controls.startNoting,
    {
      keys: ['c'],
      does: isCoached ? t('terminal.bulls.key.coach-off') : t('terminal.bulls.key.coach'),
      run: () => play(coachMove(!isCoached)),
    },
    {
      keys: ['h'],
      run: () => play(HINT),
      does: nameNextHint(view) ?? t('screen.coach.next-best-guess'),
    },
    ...otherKeys,
    controls.startGivingUp,
    coloursKey(entry, navigation, props.openRules),
  ];
  const finished = [
    ...finishedKeys,
    clues.length > 0 &&
      !view.posed && { keys: ['r'], does: t('terminal.bulls.key.review'), run: review },
    ...otherKeys,
  ];
  const status = [
    kind,
    hard && HARD_MODE.tag,
    devious && phrase('option.devious.tag'),
    !over && isCoached && phrase('terminal.bulls.status.coach-on'),
    !over &&
      (describeGuessesLeft(view) ??
        phrase('terminal.bulls.status.guess', { turn: clues.length + 1 })),
  ];
  return (
    <Screen
      title={title}
      invitation={invitation}
      result={result}
      {...noticeProps}
      status={say(list(status, ' · '))}
      bindings={[...(over ? finished : (controls.bindings ?? guessing)), scroll.binding]}
      help={<BullsHelp {...entry} />}
      minColumns={boardWidth(rules)}
    >
      <Board view={view} controls={controls} nextStep={nextStep} />
    </Screen>
  );
}
