import type { Problem } from '@parlour/engine';
import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Chip } from '../screen/Chip.tsx';
import { RoomContext, useRoom } from '../screen/room.tsx';
import { COLOUR } from '../screen/theme.ts';

/** A game under a bar that stays for as long as its connection is down. */
export function Connected(props: {
  notices: readonly Problem[];
  children: ReactNode;
}): ReactElement {
  const { notices, children } = props;
  const { columns, rows } = useRoom();
  return (
    <>
      {notices.map(({ code, message }) => (
        <Box key={code} flexShrink={0}>
          <Chip colour={COLOUR.bad}>{`✗ ${message}`}</Chip>
        </Box>
      ))}
      <RoomContext value={{ columns, rows: rows - notices.length }}>{children}</RoomContext>
    </>
  );
}
