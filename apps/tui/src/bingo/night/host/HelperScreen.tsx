import type { Desk } from '@parlour/client/internal/night';
import { describeRole, nameHelper, type RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { formatOf } from '@parlour/engine/internal/bingo';
import { describeNight, describeSales } from '@parlour/engine/internal/night';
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
import { CalledPage } from '../CalledPage.tsx';
import { describeShouts, questionsOf } from '../deck-words.ts';
import type { Hosted } from '../desk.ts';
import { hasTill } from '../till-words.ts';
import { TillScreen } from '../till/TillScreen.tsx';
import { nameGameBriefly } from '../words.ts';
import { salesActionsOf } from './sales-actions.tsx';
import { askSerial } from './claim.tsx';
import { shoutKey } from './deck-keys.tsx';
import { checkCardKey } from './keys.tsx';

/** The screen of the door or a checker. A second caller has the host's. */
export function HelperScreen({ desk, hosted }: { desk: Desk; hosted: Hosted }): ReactElement {
  const room: RoomClient = hosted.room!.client;
  const navigation = useNavigation();
  const { open } = navigation;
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
        shoutKey(desk, navigation),
        { keys: ['c'], does: t('terminal.desk.key.claim'), run: () => open(askSerial(desk)) },
        checkCardKey(desk, navigation),
        view.deck !== undefined &&
          !view.noCaller && {
            keys: [','],
            does: say(lower(t('terminal.deck.all-calls'))),
            run: () => open(<CalledPage view={view} />),
          },
      ];
  return (
    <Screen
      title={say(nameHelper(helper))}
      status={view.closed ? t('terminal.desk.closed') : say(nameGameBriefly(view))}
      help={[say(describeRole(helper.role))]}
      notices={hosted.room!.notices}
      bindings={[...connectionKeys(room), ...(room.isFinished ? [] : keys)]}
    >
      <ConnectionBar room={room}>
        <Centred>
          <Box flexDirection="column" alignItems="center" gap={1}>
            {!view.till && view.asked && <Prose bold>{questionsOf(view).at(-1)}</Prose>}
            {view.till ? (
              <Prose bold>{say(describeSales(view.till.sold ?? []))}</Prose>
            ) : (
              <CalledBoard format={formatOf(view)} called={view.called} skipped={view.skipped} />
            )}
            <Prose color={problem ? COLOUR.bad : undefined}>
              {say(
                problem ??
                  note ??
                  (view.till ? undefined : describeShouts(view)) ??
                  describeNight(view),
              )}
            </Prose>
          </Box>
        </Centred>
      </ConnectionBar>
    </Screen>
  );
}
