import type { RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { say, t } from '@parlour/messages';
import { Box } from 'ink';
import type { PropsWithChildren, ReactElement, ReactNode } from 'react';
import type { Bindings } from '../screen/keys.tsx';
import { SpaceContext, useHeight, useSpace } from '../screen/space.tsx';
import { Prose } from '../screen/text.tsx';
import { COLOUR } from '../screen/theme.ts';
import { noticeOf } from './delivery.ts';

/** Says that the server is away, which presses wait for it, and which were lost. */
export function ConnectionBar(
  props: PropsWithChildren<{ room: RoomClient | undefined }>,
): ReactNode {
  return props.room ? <Bar room={props.room}>{props.children}</Bar> : props.children;
}

function Bar(props: PropsWithChildren<{ room: RoomClient }>): ReactElement {
  const { notices, over } = useSnapshot(props.room);
  const { columns, rows } = useSpace();
  const [bar, height] = useHeight(0);
  // A finished game needs no server.
  const shown = notices.filter(({ code }) => !over || code === 'lost-press');
  return (
    <>
      <Box ref={bar} flexShrink={0} width={columns} justifyContent="center">
        {shown.length > 0 && (
          <Prose backgroundColor={COLOUR.bad} color={COLOUR.onColour} bold>
            {`✗ ${shown.map(say).join(' ')}`}
          </Prose>
        )}
      </Box>
      <SpaceContext value={{ columns, rows: rows - height }}>{props.children}</SpaceContext>
    </>
  );
}

/** The bar's keys. They go first, so that Escape cannot leave presses waiting where nobody sees them. */
export function connectionKeys(room: RoomClient): Bindings {
  const isWaiting = !!noticeOf(room, 'waiting') && room.snapshot().waiting.length > 0;
  const isLost = !!noticeOf(room, 'lost-press');
  return [
    isWaiting && {
      keys: ['escape'],
      does: t('terminal.key.stop-waiting'),
      run: () => room.cancelWaiting(),
    },
    isLost && { keys: ['x'], does: t('terminal.key.dismiss'), run: () => room.dismissNotices() },
  ];
}
