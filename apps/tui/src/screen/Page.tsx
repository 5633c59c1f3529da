import { Box } from 'ink';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { Frame } from './Frame.tsx';
import { useNavigation } from './navigation.ts';
import { useHeight, useSpace } from './space.tsx';

const WIDEST_TEXT = 76;

interface Props {
  readonly title: string;
  readonly status: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Something to read, which scrolls if the terminal is too short for it. */
export function Page({ title, status, onClose, children }: Props): ReactElement {
  const { quit } = useNavigation();
  const [hiddenRows, setHiddenRows] = useState(0);
  const [scrolled, setScrolled] = useState(0);
  const top = Math.min(scrolled, hiddenRows);
  const scroll = (key: string): void => setScrolled(Math.max(0, top + (key === 'up' ? -1 : 1)));
  const bindings = [
    hiddenRows > 0 && { keys: ['up', 'down'], does: 'scroll', run: scroll },
    { keys: ['escape', 'enter', '?', 's'], does: 'back', run: onClose },
    { keys: ['q'], run: quit },
  ];
  return (
    <Frame title={title} status={status} bindings={bindings}>
      <Scrolled top={top} onOverflow={setHiddenRows}>
        {children}
      </Scrolled>
    </Frame>
  );
}

function Scrolled(props: {
  top: number;
  onOverflow: (rows: number) => void;
  children: ReactNode;
}): ReactElement {
  const { top, onOverflow, children } = props;
  const { columns, rows } = useSpace();
  const [box, height] = useHeight(0);
  useEffect(() => onOverflow(Math.max(0, height - rows)), [onOverflow, height, rows]);
  const width = Math.min(columns - 2, WIDEST_TEXT);
  return (
    <Box ref={box} width={width} marginTop={-top} flexShrink={0} flexDirection="column">
      {children}
    </Box>
  );
}
