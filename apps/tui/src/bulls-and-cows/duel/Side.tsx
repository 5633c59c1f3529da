import {
  labelSecret,
  useColours,
  type CluePlace,
  type DuelWords,
} from '@parlour/client/internal/bulls-and-cows';
import type { Seat } from '@parlour/engine';
import { otherSeat, PLAYER, type DuelView } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { COLOUR } from '../../screen/theme.ts';
import { clueWidth } from '../Clue.tsx';
import { CodeText } from '../colours/pegs.tsx';
import { History, type Scroll } from '../History.tsx';

interface Props {
  readonly view: DuelView;
  readonly words: DuelWords;
  readonly guesser: Seat;
  readonly rows: number;
  readonly scroll: Scroll;
  /** The clue to mark. */
  readonly place?: CluePlace | undefined;
}

export function sideWidth(length: number): number {
  return Math.max(clueWidth(length, false), 29) + 1;
}

/** One duellist's guesses, under their name and the secret that they are after. */
export function Side(props: Props): ReactElement {
  const { view, words, guesser, rows, place, scroll } = props;
  const { rules, sides, turn, diagnosis, opponent, paper } = view;
  const { clues, notes } = sides[guesser]!;
  const { secret, clues: others } = sides[otherSeat(guesser)]!;
  const isOnPaper = paper && (opponent === 'friend' || guesser !== PLAYER);
  const [colours] = useColours(rules);
  const target = isOnPaper ? (
    t('terminal.duel.scored-by-hand')
  ) : (
    <>
      {labelSecret(words, guesser)}:{' '}
      <CodeText code={secret ?? '?'.repeat(rules.length)} colours={colours} />
    </>
  );
  const isActive = turn.seat === guesser;
  return (
    <Box width={sideWidth(rules.length)} flexDirection="column">
      <Box paddingLeft={4} paddingBottom={1} flexDirection="column">
        <Text color={isActive ? COLOUR.accent : undefined} bold wrap="truncate-middle">
          {words.names[guesser]}
          {turn.to === 'over' && isActive && ' ★'}
        </Text>
        <Text color={COLOUR.muted}>{target}</Text>
      </Box>
      <History
        clues={clues}
        notes={notes}
        colours={colours}
        rows={rows}
        inWords={false}
        isClose={2 * Math.max(clues.length, others.length) - 1 > rows}
        scroll={clues.length >= others.length ? scroll : { ...scroll, onOverflow: () => {} }}
        selected={place?.guesser === guesser ? place.index : undefined}
        diagnosis={turn.seat === guesser ? undefined : diagnosis}
      />
    </Box>
  );
}
