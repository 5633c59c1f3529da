import type { Format, Pattern } from '@parlour/engine/internal/bingo';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Chip } from '../../screen/Chip.tsx';
import { useSpace } from '../../screen/space.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { PatternPicture } from './PatternPicture.tsx';

const WIDEST = 80;
/** The rows that the formats above the gallery and the words below it take. */
const OTHER_ROWS = 5;

interface Props {
  readonly format: Format;
  readonly choices: readonly Pattern[];
  readonly selected: number;
}

export function useTilesAcross(format: Format): number {
  return Math.floor(Math.min(useSpace().columns, WIDEST) / tileWidth(format));
}

/** The page of patterns that holds the selected one. */
export function Gallery({ format, choices, selected }: Props): ReactElement {
  const across = useTilesAcross(format);
  const down = Math.max(1, Math.floor((useSpace().rows - OTHER_ROWS + 1) / (format.rows + 2)));
  const first = selected - (selected % (across * down));
  return (
    <Box
      flexGrow={1}
      width={across * tileWidth(format)}
      flexWrap="wrap"
      alignItems="flex-start"
      rowGap={1}
    >
      {choices.slice(first, first + across * down).map(({ id, title, alternatives }, index) => {
        const isSelected = first + index === selected;
        return (
          <Box key={id} width={tileWidth(format)} flexDirection="column" alignItems="center">
            <PatternPicture
              format={format}
              alternatives={alternatives}
              moving={isSelected}
              colour={isSelected ? COLOUR.accent : COLOUR.muted}
            />
            {isSelected ? <Chip colour={COLOUR.accent}>{title}</Chip> : <Text>{title}</Text>}
          </Box>
        );
      })}
    </Box>
  );
}

function tileWidth({ columns }: Format): number {
  return Math.max(15, 2 * columns.length + 2);
}
