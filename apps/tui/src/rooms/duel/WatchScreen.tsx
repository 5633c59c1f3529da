import { DUEL_RULES, namedFor } from '@parlour/client/internal/bulls-and-cows';
import type { RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { describeRules, otherSeat, type MatchView } from '@parlour/engine/internal/bulls-and-cows';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { tableWidth } from '../../bulls-and-cows/duel/DuelTable.tsx';
import { History, useScroll, type Scroll } from '../../bulls-and-cows/History.tsx';
import { useSpace } from '../../screen/space.tsx';
import { Caption, Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { ConnectedScreen } from '../RoomScreen.tsx';
import { describeStanding, WATCHING } from './lines.ts';

const HELP = [DUEL_RULES, `${WATCHING} Neither secret reaches you before the end.`];

/** Rows kept for the two lines above, a side's heading, the message and their gaps. */
const OTHER_ROWS = 9;

/** A duel for someone without a seat. */
export function WatchScreen({ room }: { room: RoomClient<MatchView> }): ReactElement {
  const view = namedFor(useSnapshot(room).view);
  const scroll = useScroll();
  return (
    <ConnectedScreen
      room={room}
      title="Duel"
      status={describeStanding(view)}
      bindings={[scroll.binding]}
      help={HELP}
      minColumns={tableWidth(view.rules)}
    >
      <Sides view={view} scroll={scroll} />
    </ConnectedScreen>
  );
}

function Sides({ view, scroll }: { view: MatchView; scroll: Scroll }): ReactElement {
  const { rules, sides, turn, message } = view;
  const rows = useSpace().rows - OTHER_ROWS;
  const most = Math.max(...sides.map(({ clues }) => clues.length));
  return (
    <Box flexDirection="column" alignItems="center" gap={1}>
      <Box flexDirection="column" alignItems="center">
        <Text>{WATCHING}</Text>
        <Caption>A secret is {describeRules(rules)}.</Caption>
      </Box>
      <Box>
        {sides.map(({ name, clues }, seat) => (
          <Box key={seat} width={tableWidth(rules) / 2} flexDirection="column">
            <Box paddingLeft={4} paddingBottom={1} flexDirection="column">
              <Text color={turn.seat === seat ? COLOUR.accent : undefined} bold>
                {name}
                {turn.to === 'over' && turn.seat === seat && ' ★'}
              </Text>
              <Caption>
                to crack: {sides[otherSeat(seat)]!.secret ?? '?'.repeat(rules.length)}
              </Caption>
            </Box>
            <History
              clues={clues}
              rows={rows}
              inWords={false}
              isClose={2 * most - 1 > rows}
              scroll={clues.length === most ? scroll : { ...scroll, onOverflow: () => {} }}
            />
          </Box>
        ))}
      </Box>
      <Prose bold={turn.to === 'over'}>{message}</Prose>
    </Box>
  );
}
