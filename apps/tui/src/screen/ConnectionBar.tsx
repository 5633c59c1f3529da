import type { Problem } from '@parlour/engine';
import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Chip } from './Chip.tsx';
import { SpaceContext, useSpace } from './space.tsx';
import { COLOUR } from './theme.ts';

/** Unlike a screen's notices, it cannot be hidden while the connection is down. */
export function ConnectionBar({
  notices,
  children,
}: {
  notices: readonly Problem[];
  children: ReactNode;
}): ReactElement {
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
