import { Text, Transform, type TextProps } from 'ink';
import type { ReactElement } from 'react';
import { COLOUR, HAS_COLOUR } from './theme.ts';

/* eslint-disable no-control-regex -- Both read the codes that set a colour. */
const STRAY_SPACE = /^((?:\x1b\[[\d;]*m)*) /;
const COLOUR_CODE = /\x1b\[(?:38;[\d;]+|39)m/g;
/* eslint-enable no-control-regex */

interface ChipProps {
  readonly colour: string;
  /** The two characters that enclose the text when there is no colour. */
  readonly brackets?: string;
  readonly children: string;
}

interface TabProps {
  readonly name: string;
  /** What is shown, if the name is an id. */
  readonly label?: string;
  /** The name of the tab that is chosen. */
  readonly chosen: string;
  readonly colour?: string;
}

export function Prose(props: TextProps): ReactElement {
  return (
    <Transform transform={lineMender()}>
      <Text {...props} />
    </Transform>
  );
}

/** Ink drops a colour at a line's end, and starts a line with a space after one that is exactly full. */
function lineMender(): (line: string, index: number) => string {
  let colour = '';
  return (line, index) => {
    const mended = (index === 0 ? '' : colour) + line.replace(STRAY_SPACE, '$1');
    colour = mended.match(COLOUR_CODE)?.at(-1) ?? '';
    return mended;
  };
}

export function Paragraphs({ children }: { children: readonly string[] }): ReactElement {
  return <Prose>{`\n${children.join('\n\n')}`}</Prose>;
}

export function Accent(props: TextProps): ReactElement {
  return <Text color={COLOUR.accent} bold {...props} />;
}

/** One line in grey, cut short if it does not fit. */
export function Caption(props: TextProps): ReactElement {
  return <Text color={COLOUR.muted} wrap="truncate" {...props} />;
}

/** A short text on a patch of colour, two columns wider than the text. */
export function Chip({ colour, brackets = '[]', children }: ChipProps): ReactElement {
  const [left, right] = HAS_COLOUR ? '  ' : brackets;
  return (
    <Text backgroundColor={colour} color={COLOUR.onColour} bold>
      {`${left}${children}${right}`}
    </Text>
  );
}

/** One of a row of choices: a chip if it is chosen, and otherwise grey text of the same width. */
export function Tab({
  name,
  label = name,
  chosen,
  colour = COLOUR.accent,
}: TabProps): ReactElement {
  if (name === chosen) return <Chip colour={colour}>{label}</Chip>;
  return <Text color={COLOUR.muted}>{` ${label} `}</Text>;
}

/** A bar `width` columns wide, filled to the share `done` (0 to 1). */
export function ProgressBar({ done, width }: { done: number; width: number }): ReactElement {
  const filled = Math.round(done * width);
  return (
    <Text color={COLOUR.accent}>
      {'━'.repeat(filled)}
      <Text color={COLOUR.muted}>{'─'.repeat(width - filled)}</Text>
    </Text>
  );
}
