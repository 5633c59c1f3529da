import { hiddenItems, type DeskState } from '@parlour/client/internal/night';
import { formatOf } from '@parlour/engine/internal/bingo';
import {
  countCalls,
  describeCards,
  describeHouseRules,
  type NightView,
} from '@parlour/engine/internal/night';
import { widthOf, wrapText } from '@parlour/engine/internal/shared';
import { say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { useHeight, useSpace } from '../../../screen/space.tsx';
import type { Size } from '../../../screen/terminal.ts';
import { ASIDE, COLOUR } from '../../../screen/theme.ts';
import { Plaque, PLAQUE_EDGES } from '../../faces.tsx';
import { callOf, describeCall, EarlierCalls } from '../deck-call.tsx';
import { describeOutlook } from '../deck-words.ts';
import { Commitment, OpenPattern } from '../parts.tsx';
import { Prizes, useFeatured } from '../Prizes.tsx';
import { countExpected } from '../words.ts';
import { Foot, FOOT_ROWS } from './Foot.tsx';
import { describeFirstCard, PATTERN_EDGES, WIDEST, type TableProps } from './Table.tsx';

/** The lines of a plaque that large type needs. */
const PLAQUE_LINES = 3;
const MOST_EARLIER_ROWS = 4;

/** The desk of a deck's game, whose calls are too wide to have a board beside them. */
export function DeckTable({ desk, link, taken }: TableProps): ReactElement {
  const view = useFeatured(desk.view);
  const { status, noCaller, prizes } = view;
  const format = formatOf(view);
  const space = useSpace();
  const width = Math.min(space.columns - 2, WIDEST);
  const toWin = t('terminal.desk.to-win');
  const columns = width - Math.max(2 * format.rows - 1, widthOf(toWin)) - PATTERN_EDGES;
  const [foot, footRows] = useHeight(FOOT_ROWS);
  const free = space.rows - taken - footRows;
  const isCalling = !noCaller && countCalls(view) > 0;
  const lines = wrapText(callOf(view).text, columns - PLAQUE_EDGES.columns).length;
  // One row each is kept for the caption and the open prize.
  const plaqueRows = Math.min(Math.max(lines, PLAQUE_LINES) + PLAQUE_EDGES.rows, free - 2);
  const below = free - Math.max(plaqueRows, format.rows) - 1;
  const prizeRows = Math.max(1, Math.min(prizes.length, below - 1));
  const earlierRows = Math.min(
    MOST_EARLIER_ROWS,
    below - prizeRows - Number(below > prizeRows + 2),
  );
  return (
    <Box width={width} flexGrow={1} flexDirection="column" justifyContent="space-around">
      <Box flexShrink={0} justifyContent="space-between" alignItems="center">
        {isCalling ? (
          <Call desk={desk} columns={columns} rows={plaqueRows} />
        ) : (
          <Opening view={view} columns={columns} rows={free - 1} />
        )}
        <Box {...ASIDE} flexShrink={0}>
          <Text color={COLOUR.muted}>{toWin}</Text>
          <OpenPattern hall={view} />
        </Box>
      </Box>
      {isCalling && earlierRows > 0 && (
        <EarlierCalls view={view} columns={width} rows={earlierRows} />
      )}
      <Prizes hall={view} rows={isCalling || free > 2 * prizeRows + format.rows ? prizeRows : 1} />
      <Box ref={foot} flexShrink={0} flexDirection="column">
        {status === 'ready' && !noCaller && <Commitment hall={view} />}
        <Foot desk={desk} link={link} typed="" wraps={below > prizeRows + MOST_EARLIER_ROWS} />
      </Box>
    </Box>
  );
}

function Call({ desk, columns, rows }: { desk: DeskState } & Size): ReactElement {
  const { view, isPeeking } = desk;
  const { text, colour } = callOf(view);
  const answers = hiddenItems(view).map(({ face }) => face);
  const caption = isPeeking
    ? t('terminal.deck.peek', { count: answers.length, faces: answers.join(' · ') })
    : describeCall(view);
  return (
    <Box flexShrink={0} width={columns} flexDirection="column" alignItems="center">
      <Plaque text={text} colour={colour} columns={columns} rows={rows} />
      <Text bold wrap="truncate">
        {caption}
      </Text>
    </Box>
  );
}

/** What the host should know before the first call, or throughout if there is none. */
function Opening({ view, columns, rows }: { view: NightView } & Size): ReactElement {
  const cards = countExpected(view);
  const game = view.status === 'ready' ? view.host!.unplayed[0] : undefined;
  const outlook = useMemo(() => (game ? describeOutlook(game, cards) : []), [game, cards]);
  const paragraphs = [
    describeCards(view),
    ...outlook,
    ...(view.noCaller ? describeHouseRules(view) : []),
    ...(view.host!.hasGivenSeries ? [describeFirstCard(view)] : []),
  ];
  const lines = paragraphs.reduce<string[]>(
    (above, words) =>
      above.length < rows
        ? [...above, ...wrapText(say(words), columns, rows - above.length)]
        : above,
    [],
  );
  return (
    <Box flexShrink={0} width={columns}>
      <Text>{lines.join('\n')}</Text>
    </Box>
  );
}
