import { Text, Transform, type TextProps } from 'ink';
import type { ReactElement } from 'react';

/* eslint-disable no-control-regex -- Both read the codes that set a colour. */
const STRAY_SPACE = /^((?:\x1b\[[\d;]*m)*) /;
const COLOUR_CODE = /\x1b\[(?:38;[\d;]+|39)m/g;
/* eslint-enable no-control-regex */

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
