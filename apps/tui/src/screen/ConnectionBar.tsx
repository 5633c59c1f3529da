import type { Problem } from '@parlour/engine';
import { Box } from 'ink';
import type { PropsWithChildren, ReactElement } from 'react';
import { SpaceContext, useSpace } from './space.tsx';
import { Chip } from './text.tsx';
import { COLOUR } from './theme.ts';

type Props = PropsWithChildren<{ notices: readonly Problem[] }>;

/** Unlike a screen's notices, it cannot be hidden while the connection is down. */
export function ConnectionBar({ notices, children }: Props): ReactElement {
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
