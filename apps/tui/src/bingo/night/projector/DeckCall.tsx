import { formatOf } from '@parlour/engine/internal/bingo';
import type { NightView } from '@parlour/engine/internal/night';
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../../../screen/terminal.ts';
import { COLOUR } from '../../../screen/theme.ts';
import { inLargeType, Plaque } from '../../faces.tsx';
import { callOf, EarlierCalls } from '../deck-call.tsx';
import { OpenPattern } from '../parts.tsx';
import { inBlockType } from './large.tsx';
import { LargePrizes, patternColumns, patternScale } from './LargePrizes.tsx';

/** The share of the height that the pattern, the prizes and the earlier calls may take. */
const FOOT_SHARE = 0.25;
/** The share of the rest that an answer's question keeps. */
const QUESTION_SHARE = 0.35;
const GAP = 3;

/** A deck's latest call across the whole screen: a face, a question, or the two together. */
export function DeckCall({ view, columns, rows }: { view: NightView } & Size): ReactElement {
  const format = formatOf(view);
  const { text, colour, question } = callOf(view);
  const foot = Math.max(format.rows, Math.floor(FOOT_SHARE * rows));
  const scale = patternScale(format, { columns, rows: foot });
  const beside = columns - 2 - patternColumns(format, scale) - 2 * GAP;
  const top = rows - foot;
  const above = question === undefined ? 0 : Math.round(QUESTION_SHARE * top);
  const plaque = { columns, enlarge: inLargestType };
  return (
    <Box flexGrow={1} flexDirection="column">
      {question !== undefined && (
        <Plaque {...plaque} text={question} colour={COLOUR.slate} rows={above} />
      )}
      <Plaque {...plaque} text={text} colour={colour} rows={top - above} />
      <Box height={foot} flexShrink={0} gap={GAP} paddingX={1}>
        <OpenPattern hall={view} scale={scale} />
        <Box width={beside >> 1} flexShrink={0}>
          <LargePrizes view={view} listed={format.rows} columns={beside >> 1} rows={foot} />
        </Box>
        <EarlierCalls view={view} columns={beside >> 1} rows={foot} />
      </Box>
    </Box>
  );
}

function inLargestType(text: string, room: Size): string[] {
  const blocks = inBlockType(text, room);
  return blocks.length > 0 ? blocks : inLargeType(text, room);
}
