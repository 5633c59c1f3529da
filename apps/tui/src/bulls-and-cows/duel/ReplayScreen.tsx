import { roundOf, useColours, wordDuel, writeCode } from '@parlour/client/internal/bulls-and-cows';
import type { Seat } from '@parlour/engine';
import {
  describeReply,
  OPPONENT,
  otherSeat,
  PLAYER,
  SEATS,
  subjectOf,
  type DuelConfig,
  type DuelView,
} from '@parlour/engine/internal/bulls-and-cows';
import { phrase, say, t } from '@parlour/messages';
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Binding } from '../../screen/keys.tsx';
import { useNavigation, type Navigation } from '../../screen/navigation.ts';
import { Screen } from '../../screen/Screen.tsx';
import { useSpace } from '../../screen/space.tsx';
import { Prose } from '../../screen/text.tsx';
import { stepped } from '../../screen/window.ts';
import { openBulls } from '../BullsScreen.tsx';
import { useScroll, type Scroll } from '../History.tsx';
import { openReview } from '../review/ReviewScreen.tsx';
import { tableWidth } from './DuelTable.tsx';
import { Side } from './Side.tsx';

/** Rows kept for a side's heading and two lines of words, with the gaps. */
const OTHER_ROWS = 7;

const HELP = [phrase('terminal.duel.replay.help'), phrase('terminal.duel.replay.help-review')];

interface Props {
  readonly config: DuelConfig;
  readonly view: DuelView;
  /** How many guesses are shown. A prop, so that it is still there after a review. */
  readonly step: number;
}

export function openReplay(config: DuelConfig, view: DuelView): ReactElement {
  return <ReplayScreen config={config} view={view} step={Math.min(1, countGuesses(view))} />;
}

/** The key for each person's side that has a guess to grade. */
export function reviewKeys(view: DuelView, { open }: Navigation): Binding[] {
  const isFriends = view.opponent === 'friend';
  return (isFriends ? SEATS : [PLAYER])
    .filter((seat) => view.sides[seat]!.clues.length > 0)
    .map((seat) => ({
      keys: [isFriends ? String(seat + 1) : 'r'],
      does: isFriends
        ? t('terminal.duel.key.review-of', { name: subjectOf(view, seat).name })
        : t('terminal.duel.key.review'),
      run: () => open(openReview(roundOf(view, seat), openBulls)),
    }));
}

function ReplayScreen(props: Props): ReactElement {
  const { view, step } = props;
  const navigation = useNavigation();
  const scroll = useScroll();
  const total = countGuesses(view);
  const show = (next: number): void => {
    scroll.reset();
    navigation.replace(<ReplayScreen {...props} step={next} />);
  };
  const move = (key: string): void => show(stepped(step, key, total + 1));
  return (
    <Screen
      title={t('terminal.duel.replay.title')}
      status={t('terminal.duel.replay.status', { step, total })}
      help={HELP.map(say)}
      minColumns={tableWidth(view.rules)}
      bindings={[
        { keys: ['left', 'right', 'space'], does: t('terminal.duel.key.step'), run: move },
        step < total && {
          keys: ['e', 'end'],
          does: t('terminal.duel.key.skip'),
          run: () => show(total),
        },
        ...reviewKeys(view, navigation),
        scroll.binding,
      ]}
    >
      <Moment {...props} scroll={scroll} />
    </Screen>
  );
}

function Moment({ config, view, step, scroll }: Props & { scroll: Scroll }): ReactElement {
  const rows = useSpace().rows - OTHER_ROWS;
  const starter = config.second ? OPPONENT : PLAYER;
  const sides = view.sides.map((side, seat) => ({
    ...side,
    notes: {},
    clues: side.clues.slice(0, Math.ceil((step - (seat === starter ? 0 : 1)) / 2)),
  }));
  const guesser: Seat = step % 2 === 1 ? starter : otherSeat(starter);
  const [colours] = useColours(view.rules);
  const words = wordDuel(view, colours);
  const last = sides[guesser]!.clues.at(-1);
  const isEnd = step === countGuesses(view);
  const turn = isEnd ? view.turn : ({ to: 'guess', seat: last ? guesser : starter } as const);
  return (
    <Box flexDirection="column" gap={1} paddingTop={1}>
      <Box>
        {SEATS.map((seat) => (
          <Side
            key={seat}
            view={{ ...view, sides, turn }}
            words={words}
            guesser={seat}
            rows={rows}
            scroll={scroll}
          />
        ))}
      </Box>
      <Box flexDirection="column" paddingLeft={4}>
        {last && (
          <Prose>
            {t('terminal.duel.replay.guessed', {
              ...subjectOf(view, guesser),
              guess: writeCode(colours, last.guess),
              reply: describeReply(last),
            })}
          </Prose>
        )}
        {isEnd && <Prose bold>{words.message}</Prose>}
      </Box>
    </Box>
  );
}

function countGuesses({ sides }: DuelView): number {
  return sides.flatMap(({ clues }) => clues).length;
}
