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

/** One of a row of choices: a chip if it is chosen, and otherwise grey text of the same width. */
export function Tab(props: { name: string; chosen: string; colour?: string }): ReactElement {
  const { name, chosen, colour = COLOUR.accent } = props;
  if (name === chosen) return <Chip colour={colour}>{name}</Chip>;
  return <Text color={COLOUR.muted}>{` ${name} `}</Text>;
}
