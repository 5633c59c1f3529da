import {
  describeRulesIn,
  describeScore,
  DUEL_RULES,
  labelSecret,
  useColours,
  wordMatch,
  type DuelWords,
} from '@parlour/client/internal/bulls-and-cows';
import type { RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { otherSeat, type MatchView } from '@parlour/engine/internal/bulls-and-cows';
import { list, phrase, say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { CodeText } from '../../bulls-and-cows/colours/pegs.tsx';
import { tableWidth } from '../../bulls-and-cows/duel/DuelTable.tsx';
import { History, useScroll, type Scroll } from '../../bulls-and-cows/History.tsx';
import { useSpace } from '../../screen/space.tsx';
import { Caption, Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { ConnectedScreen } from '../RoomScreen.tsx';

const WATCHING = phrase('screen.match.watching');
const HELP = [DUEL_RULES, list([WATCHING, phrase('terminal.match.help.watching')], ' ')];

/** Rows kept for the two lines above, a side's heading, the message and their gaps. */
const OTHER_ROWS = 9;

/** A duel for someone without a seat. */
export function WatchScreen({ room }: { room: RoomClient<MatchView> }): ReactElement {
  const { view } = useSnapshot(room);
  const [colours] = useColours(view.rules);
  const words = wordMatch(view, undefined, colours);
  const scroll = useScroll();
  return (
    <ConnectedScreen
      room={room}
      title={t('screen.duel.title')}
      status={describeScore(view, words.names)}
      bindings={[scroll.binding]}
      help={HELP.map(say)}
      minColumns={tableWidth(view.rules)}
    >
      <Sides view={view} words={words} scroll={scroll} />
    </ConnectedScreen>
  );
}

function Sides(props: { view: MatchView; words: DuelWords; scroll: Scroll }): ReactElement {
  const { view, words, scroll } = props;
  const { rules, sides, turn } = view;
  const [colours] = useColours(rules);
  const rows = useSpace().rows - OTHER_ROWS;
  const most = Math.max(...sides.map(({ clues }) => clues.length));
  return (
    <Box flexDirection="column" alignItems="center" gap={1}>
      <Box flexDirection="column" alignItems="center">
        <Text>{say(WATCHING)}</Text>
        <Caption>
          {t('terminal.duel.secret-is', { rules: describeRulesIn(colours, rules) })}
        </Caption>
      </Box>
      <Box>
        {sides.map(({ clues }, seat) => (
          <Box key={seat} width={tableWidth(rules) / 2} flexDirection="column">
            <Box paddingLeft={4} paddingBottom={1} flexDirection="column">
              <Text color={turn.seat === seat ? COLOUR.accent : undefined} bold>
                {words.names[seat]}
                {turn.to === 'over' && turn.seat === seat && ' ★'}
              </Text>
              <Caption>
                {labelSecret(words, seat)}:{' '}
                <CodeText
                  code={sides[otherSeat(seat)]!.secret ?? '?'.repeat(rules.length)}
                  colours={colours}
                />
              </Caption>
            </Box>
            <History
              clues={clues}
              colours={colours}
              rows={rows}
              inWords={false}
              isClose={2 * most - 1 > rows}
              scroll={clues.length === most ? scroll : { ...scroll, onOverflow: () => {} }}
            />
          </Box>
        ))}
      </Box>
      <Prose bold={turn.to === 'over'}>{words.message}</Prose>
    </Box>
  );
}
