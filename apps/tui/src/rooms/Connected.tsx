import type { Problem } from '@parlour/engine';
import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Chip } from '../screen/Chip.tsx';
import { SpaceContext, useSpace } from '../screen/space.tsx';
import { COLOUR } from '../screen/theme.ts';

/** A game under a bar that stays for as long as its connection is down. */
export function Connected(props: {
  notices: readonly Problem[];
  children: ReactNode;
}): ReactElement {
  const { notices, children } = props;
  const { columns, rows } = useSpace();
  return (
    <>
      {notices.map(({ code, message }) => (
        <Box key={code} flexShrink={0}>
          <Chip colour={COLOUR.bad}>{`✗ ${message}`}</Chip>
        </Box>
      ))}
      <SpaceContext value={{ columns, rows: rows - notices.length }}>{children}</SpaceContext>
    </>
  );
}
