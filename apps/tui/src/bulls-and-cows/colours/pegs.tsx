import {
  nameColour,
  pegOf,
  type ColourName,
  type Colours,
  type Peg,
} from '@parlour/client/internal/bulls-and-cows';
import { say } from '@parlour/messages';
import { Text, type TextProps } from 'ink';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useSpace } from '../../screen/space.tsx';
import { COLOUR, HAS_COLOUR } from '../../screen/theme.ts';

/** Chosen from the 256 colours, because the nearest to each of the palette's fills is too pale. */
const FILLS: Readonly<Record<ColourName, number>> = {
  red: 160,
  green: 28,
  blue: 26,
  yellow: 226,
  orange: 208,
  purple: 92,
  black: 235,
  white: 255,
  brown: 94,
  pink: 218,
  turquoise: 44,
  lime: 118,
  grey: 247,
  maroon: 88,
  navy: 18,
  cream: 223,
};

type Paint = Pick<TextProps, 'color' | 'backgroundColor' | 'bold'>;

/** Black and white key pegs stand on grey, where both show on any terminal. */
const BOARD = 'ansi256(243)';
const KEY_PEGS = {
  bull: { color: COLOUR.onHighlight, backgroundColor: BOARD },
  cow: { color: COLOUR.onColour, backgroundColor: BOARD, bold: true },
  miss: { color: 'ansi256(238)', backgroundColor: BOARD },
};
const MARKS = {
  bull: { color: COLOUR.good },
  cow: { color: COLOUR.gold },
  miss: { color: COLOUR.muted },
};

export function replyPaints(colours: Colours | undefined): Record<keyof typeof MARKS, Paint> {
  return colours ? KEY_PEGS : MARKS;
}

function paintOf({ name, ink }: Peg): Paint {
  const color = ink === '#ffffff' ? COLOUR.onColour : COLOUR.onHighlight;
  return { color, backgroundColor: `ansi256(${FILLS[name]})`, bold: true };
}

/** A peg, three columns wide. Its letter tells it apart without colour. */
export function ColourPeg({ peg }: { peg: Peg }): ReactElement {
  return <Text {...paintOf(peg)}>{HAS_COLOUR ? ` ${peg.letter} ` : `(${peg.letter})`}</Text>;
}

/** A code within a line, a column to each symbol. */
export function CodeText(props: { code: string; colours: Colours | undefined }): ReactNode {
  if (!props.colours) return props.code;
  return [...props.code].map((symbol, place) => {
    const peg = pegOf(props.colours, symbol);
    return (
      <Text key={place} {...(peg && paintOf(peg))}>
        {peg?.letter ?? symbol}
      </Text>
    );
  });
}

/** The box's pegs on one line, with their names if there is room. */
export function BoxLine({ colours }: { colours: Colours }): ReactElement {
  const names = colours.map(({ name }) => ` ${say(nameColour(name))} `);
  const { columns } = useSpace();
  const isNamed = 4 * colours.length + names.join('').length <= columns;
  return (
    <Text wrap="truncate">
      {colours.map((peg, index) => (
        <Fragment key={peg.name}>
          {index > 0 && 4 * colours.length <= columns && ' '}
          <ColourPeg peg={peg} />
          {isNamed && names[index]}
        </Fragment>
      ))}
    </Text>
  );
}
