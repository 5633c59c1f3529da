import type { Format } from '@parlour/engine/internal/bingo';
import { namePrize, type NightView } from '@parlour/engine/internal/night';
import { say } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { largeWords } from '../../../screen/large-type.ts';
import type { Size } from '../../../screen/terminal.ts';
import { COLOUR } from '../../../screen/theme.ts';
import { Prizes } from '../Prizes.tsx';

type Props = { readonly view: NightView; readonly listed: number } & Size;

const PRIZE_COLUMNS = 40;

/** The largest pattern that leaves room for the prizes beside it. */
export function patternScale(format: Format, { columns, rows }: Size): number {
  const across = (columns - PRIZE_COLUMNS) / format.columns.length / 2;
  return Math.max(0, Math.floor(Math.min(rows / format.rows, across, 4)) - 1);
}

export function patternColumns(format: Format, scale: number): number {
  return format.columns.length * 2 * (scale + 1);
}

/** The list of prizes, under the open one's name in large type if there is room for it. */
export function LargePrizes({ view, listed, columns, rows }: Props): ReactElement {
  const { prizes, status } = view;
  const name =
    status === 'ended' ? [] : largeWords(say(namePrize(view.format, prizes[view.prize]!)), columns);
  const fits = name.length > 0 && name.length + Math.min(listed, prizes.length) < rows;
  return (
    <Box flexDirection="column" gap={1}>
      {fits && (
        <Box flexShrink={0} width={Math.max(...name.map((line) => line.length))}>
          <Text color={COLOUR.accent}>{name.join('\n')}</Text>
        </Box>
      )}
      <Prizes hall={view} rows={listed} />
    </Box>
  );
}
