import { formatOf } from '@parlour/engine/internal/bingo';
import {
  colourOfPage,
  describeHouseRules,
  describeRule,
  namePage,
  type NightView,
} from '@parlour/engine/internal/night';
import { list, say } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { largeWords } from '../../../screen/large-type.ts';
import { Centred } from '../../../screen/space.tsx';
import type { Size } from '../../../screen/terminal.ts';
import { Prose } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { columnColour } from '../../balls.tsx';
import { Commitment, Digest, OpenPattern } from '../parts.tsx';
import { blockType, TWO_DIGITS } from './large.tsx';
import { LargePrizes, patternColumns, patternScale } from './LargePrizes.tsx';

type Props = { readonly view: NightView } & Size;

/** Rows kept between games for the heading, the rule, the small print, the message and gaps. */
const PRINT_ROWS = 7;
const BANNER_COLUMNS = 50;

/** Before and after a game. The pattern and the prizes get the room first, and the banner the rest. */
export function BetweenGames({ view, columns, rows }: Props): ReactElement {
  const { status, prizes, closed, lastBall } = view;
  const format = formatOf(view);
  const isReady = status !== 'ended';
  const rules = isReady
    ? [...(lastBall ? [describeRule(lastBall)] : []), ...describeHouseRules(view)]
    : [];
  const rulesText = say(list(rules, ' '));
  const page =
    isReady && view.page ? largeWords(say(namePage(view.page)).replace(',', ''), columns - 6) : [];
  const spare = rows - PRINT_ROWS - Math.floor(rulesText.length / (columns - 2));
  // The page is what everyone must find before the first ball, so it takes the banner's place.
  const hasPage = page.length > 0 && spare - page.length >= Math.max(prizes.length, format.rows);
  const free = spare - (hasPage ? page.length : 0);
  const scale = patternScale(format, { columns, rows: free });
  const taken = Math.max(prizes.length, isReady ? format.rows * (scale + 1) : 0);
  const banner = Math.floor(Math.min(columns / BANNER_COLUMNS, (free - taken) / TWO_DIGITS.rows));
  return (
    <>
      <Centred justifyContent="space-evenly">
        {hasPage ? (
          <LargePage page={view.page!} lines={page} />
        ) : (
          banner > 0 && !closed && <Banner scale={banner} />
        )}
        <Box width={columns - 2} gap={3} alignItems="center" justifyContent="center">
          {isReady && <OpenPattern hall={view} scale={scale} />}
          <LargePrizes
            view={view}
            listed={prizes.length}
            columns={columns - 5 - patternColumns(format, scale)}
            rows={taken}
          />
        </Box>
        {rules.length > 0 && (
          <Box paddingX={1}>
            <Prose>{rulesText}</Prose>
          </Box>
        )}
        <Digest view={view} />
      </Centred>
      {!view.noCaller && <Commitment hall={view} />}
    </>
  );
}

function LargePage({ page, lines }: { page: number; lines: readonly string[] }): ReactElement {
  const width = Math.max(...lines.map(({ length }) => length));
  return (
    <Box flexShrink={0}>
      <Text backgroundColor={colourOfPage(page).ink} color={COLOUR.onColour}>
        {lines.map((line) => `  ${line.padEnd(width)}  `).join('\n')}
      </Text>
    </Box>
  );
}

function Banner({ scale }: { scale: number }): ReactElement {
  return (
    <Box flexShrink={0} gap={2 * scale}>
      {[...'BINGO'].map((letter, column) => (
        <Text key={letter} color={columnColour(column)}>
          {blockType(letter, scale).join('\n')}
        </Text>
      ))}
    </Box>
  );
}
