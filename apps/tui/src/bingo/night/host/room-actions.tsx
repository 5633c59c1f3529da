import type { Desk } from '@parlour/client/internal/night';
import { useSnapshot } from '@parlour/client/react';
import { isWaiting, nightMove } from '@parlour/engine/internal/night';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Confirm } from '../../../screen/dialogs.tsx';
import { Frame } from '../../../screen/Frame.tsx';
import { useNavigation, type Navigation } from '../../../screen/navigation.ts';
import { Prose } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { drawQrCode } from '../../../serve/qr-code.ts';
import { Choices } from '../Choices.tsx';
import { describeGuests } from '../words.ts';
import { askMove, type Action } from './actions.tsx';

export function roomActionsOf(desk: Desk, link: string, open: Navigation['open']): Action[] {
  const { view, host } = desk.snapshot();
  const cardsEach = { title: 'Cards each', question: 'How many cards does each new guest get?' };
  const actions: (Action | false)[] = [
    { key: 'i', label: 'Invite guests', run: () => open(<Invitation desk={desk} link={link} />) },
    {
      key: 'k',
      label: view.locked ? 'Unlock the room' : 'Lock the room',
      run: () => desk.press(view.locked ? 'unlock' : 'lock'),
    },
    {
      key: 'h',
      label: 'Cards for each guest',
      value: String(host.cardsEach),
      run: () => open(askMove(desk, 'cards-each', cardsEach)),
    },
    view.players > 0 && {
      key: 'j',
      label: 'Let in or remove a guest',
      value: describeGuests(view),
      run: () => open(chooseGuest(desk, open)),
    },
  ];
  return actions.filter((action) => action !== false);
}

function Invitation({ desk, link }: { desk: Desk; link: string }): ReactElement {
  const { view } = useSnapshot(desk);
  const bindings = [{ keys: ['escape', 'enter'], does: 'back', run: useNavigation().back }];
  return (
    <Frame title="Invite guests" status={describeGuests(view)} bindings={bindings}>
      <Box flexGrow={1} alignItems="center" gap={2}>
        <Box flexShrink={0}>
          <Text>{drawQrCode(link, !process.env.NO_COLOR)}</Text>
        </Box>
        <Box flexDirection="column" gap={1}>
          <Prose>{view.locked ? 'The room is locked.' : 'Scan the code, or open:'}</Prose>
          <Prose color={COLOUR.accent} bold>
            {link}
          </Prose>
        </Box>
      </Box>
    </Frame>
  );
}

function chooseGuest(desk: Desk, open: Navigation['open']): ReactElement {
  const { view, host } = desk.snapshot();
  const choices = host.guests.flatMap((guest, index) => {
    const isLate = isWaiting(view, guest);
    const removal = (
      <Confirm
        title="Remove a guest"
        question={`Remove ${guest.name}?`}
        hint="Their cards will be out of play for good."
        onYes={() => desk.press(nightMove('remove', index + 1))}
      />
    );
    const choice = {
      label: guest.name,
      value: `card ${guest.serials.join(', ')}`,
      aside: isLate ? 'waiting' : '',
      hint: isLate ? 'Enter lets them into this game.' : 'Enter removes them, after asking.',
      run: () => (isLate ? desk.press(nightMove('admit', index + 1)) : open(removal)),
    };
    return guest.removed ? [] : [choice];
  });
  return <Choices key="guests" title="Guests" choices={choices.reverse()} />;
}
