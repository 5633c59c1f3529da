import { Text } from 'ink';
import type { ReactElement } from 'react';
import { COLOUR, HAS_COLOUR } from './theme.ts';

interface Props {
  readonly colour: string;
  /** The two characters that enclose the text when there is no colour. */
  readonly brackets?: string;
  readonly children: string;
}

/** A short text on a patch of colour, two columns wider than the text. */
export function Chip({ colour, brackets = '[]', children }: Props): ReactElement {
  const [left, right] = HAS_COLOUR ? '  ' : brackets;
  return (
    <Text backgroundColor={colour} color={COLOUR.onColour} bold>
      {`${left}${children}${right}`}
    </Text>
  );
}
