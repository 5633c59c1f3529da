import { Text, Transform, type TextProps } from 'ink';
import type { ReactElement } from 'react';

// eslint-disable-next-line no-control-regex -- The space may follow the codes that set a colour.
const STRAY_SPACE = /^((?:\x1b\[[\d;]*m)*) /;

/** Text that may wrap. Ink alone starts a line with a space if the line before is exactly full. */
export function Prose(props: TextProps): ReactElement {
  return (
    <Transform transform={(line) => line.replace(STRAY_SPACE, '$1')}>
      <Text {...props} />
    </Transform>
  );
}

/** Paragraphs to read, as on a help page. */
export function Paragraphs({ children }: { children: readonly string[] }): ReactElement {
  return <Prose>{`\n${children.join('\n\n')}`}</Prose>;
}
