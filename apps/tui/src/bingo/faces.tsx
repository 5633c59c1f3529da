// A deck's calls, in the places where a game of numbers has its ball and its board.
import { centreLines, shorten, widthOf, wrapText } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { largeWords } from '../screen/large-type.ts';
import type { Size } from '../screen/terminal.ts';
import { COLOUR, HAS_COLOUR } from '../screen/theme.ts';

/** What a {@link Plaque} keeps for its edges. */
export const PLAQUE_EDGES: Size = { columns: 2, rows: 2 };

const BETWEEN = ' · ';

interface PlaqueProps extends Size {
  readonly text: string;
  readonly colour: string;
  /** Draws the text in large type, or gives nothing if it cannot. */
  readonly enlarge?: (text: string, room: Size) => string[];
}

/** A face or a question on a patch of colour that fills its size, in large type if that fits. */
export function Plaque(props: PlaqueProps): ReactElement {
  const { text, colour, enlarge = inLargeType } = props;
  const columns = props.columns - PLAQUE_EDGES.columns;
  const rows = props.rows - PLAQUE_EDGES.rows;
  const large = enlarge(text, { columns, rows });
  const drawn = large.length > 0 ? large : wrapText(text, columns, rows);
  const lines = centreLines(drawn, columns, rows);
  const bar = (sign: string): string => sign.repeat(columns);
  return (
    <Box flexShrink={0} width={props.columns}>
      {HAS_COLOUR ? (
        <Text color={colour}>
          {`▗${bar('▄')}▖\n`}
          <Text backgroundColor={colour} color={COLOUR.onColour} bold>
            {lines.map((line) => ` ${line} `).join('\n')}
          </Text>
          {`\n▝${bar('▀')}▘`}
        </Text>
      ) : (
        <Text>
          {[`╭${bar('─')}╮`, ...lines.map((line) => `│${line}│`), `╰${bar('─')}╯`].join('\n')}
        </Text>
      )}
    </Box>
  );
}

export function inLargeType(text: string, { columns, rows }: Size): string[] {
  const lines = largeWords(text, columns);
  return lines.length <= rows ? lines : [];
}

interface FacesProps extends Size {
  readonly faces: readonly string[];
  /** A word that stands before them. */
  readonly label?: string;
}

/** Faces one after another, as many as fit, and then a count of the rest. */
export function Faces({ faces, label, columns, rows }: FacesProps): ReactElement {
  const lead = label === undefined || faces.length === 0 ? '' : `${label}  `;
  const width = columns - widthOf(lead);
  const lines = flow(faces, { columns: width, rows });
  return (
    <Box flexShrink={0} width={columns} height={rows}>
      <Box flexShrink={0}>
        <Text color={COLOUR.muted}>{lead}</Text>
      </Box>
      <Box flexDirection="column">
        {lines.map((some, line) => (
          <Text key={line}>
            {some.map((face, place) => (
              <Text key={place}>
                {place > 0 && <Text color={COLOUR.muted}>{BETWEEN}</Text>}
                {face}
              </Text>
            ))}
          </Text>
        ))}
      </Box>
    </Box>
  );
}

function flow(faces: readonly string[], { columns, rows }: Size): string[][] {
  const fits = (line: readonly string[]): boolean => widthOf(line.join(BETWEEN)) <= columns;
  const lines: string[][] = [];
  for (const face of faces) {
    const last = lines.at(-1);
    if (last && fits([...last, face])) last.push(face);
    else if (lines.length < rows) lines.push([shorten(face, columns)]);
    else break;
  }
  const last = lines.at(-1);
  if (!last || lines.flat().length === faces.length) return lines;
  const rest = (): string =>
    t('terminal.deck.more-faces', { count: faces.length - lines.flat().length });
  while (last.length > 1 && !fits([...last, rest()])) last.pop();
  if (!fits([...last, rest()])) last[0] = shorten(last[0]!, columns - widthOf(BETWEEN + rest()));
  last.push(rest());
  return lines;
}
