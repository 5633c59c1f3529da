import type { Desk } from '@parlour/client/internal/night';
import { describeRole, nameHelper, type RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { formatOf } from '@parlour/engine/internal/bingo';
import { describeNight, describeSales, nameGame } from '@parlour/engine/internal/night';
import { lower, say, t } from '@parlour/messages';
import { Box } from 'ink';
import { useEffect, type ReactElement } from 'react';
import { ConnectionBar, connectionKeys } from '../../../rooms/ConnectionBar.tsx';
import { sayOnLeaving } from '../../../screen/farewell.ts';
import type { Bindings } from '../../../screen/keys.tsx';
import { useNavigation } from '../../../screen/navigation.ts';
import { Screen } from '../../../screen/Screen.tsx';
import { Centred } from '../../../screen/space.tsx';
import { Prose } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { CalledBoard } from '../../balls.tsx';
import type { Hosted } from '../desk.ts';
import { hasTill } from '../till-words.ts';
import { TillScreen } from '../till/TillScreen.tsx';
import { salesActionsOf } from './sales-actions.tsx';
import { askSerial, DIGITS } from './claim.tsx';

/** The screen of the door or a checker. A second caller has the host's. */
export function HelperScreen({ desk, hosted }: { desk: Desk; hosted: Hosted }): ReactElement {
  const room: RoomClient = hosted.room!.client;
  const { open } = useNavigation();
  const { view, problem, note } = useSnapshot(desk);
  const helper = view.helper!;
  const parting = hosted.farewell(view.closed);
  useEffect(() => sayOnLeaving('night', parting), [parting]);
  if (hasTill(view)) return <TillScreen desk={desk} />;
  const keys: Bindings = view.till
    ? salesActionsOf(desk, open).map(({ key, label, run }) => ({
        keys: [key],
        does: say(lower(label)),
        run,
      }))
    : [
        { keys: ['c'], does: t('terminal.desk.key.claim'), run: () => open(askSerial(desk)) },
        {
          keys: DIGITS,
          label: '0-9',
          does: t('terminal.desk.key.check-card'),
          run: (digit) => open(askSerial(desk, digit)),
        },
      ];
  return (
    <Screen
      title={say(nameHelper(helper))}
      status={view.closed ? t('terminal.desk.closed') : say(nameGame(view))}
      help={[say(describeRole(helper.role))]}
      notices={hosted.room!.notices}
      bindings={[...connectionKeys(room), ...(room.isFinished ? [] : keys)]}
    >
      <ConnectionBar room={room}>
        <Centred>
          <Box flexDirection="column" alignItems="center" gap={1}>
            {view.till ? (
              <Prose bold>{say(describeSales(view.till.sold ?? []))}</Prose>
            ) : (
              <CalledBoard format={formatOf(view)} called={view.called} skipped={view.skipped} />
            )}
            <Prose color={problem ? COLOUR.bad : undefined}>
              {say(problem ?? note ?? describeNight(view))}
            </Prose>
          </Box>
        </Centred>
      </ConnectionBar>
    </Screen>
  );
}
