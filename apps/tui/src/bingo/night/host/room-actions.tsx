import type { Desk } from '@parlour/client/internal/night';
import { useSnapshot } from '@parlour/client/react';
import { isWaiting, nightMove } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Confirm } from '../../../screen/dialogs.tsx';
import { Frame } from '../../../screen/Frame.tsx';
import { useNavigation, type Navigation } from '../../../screen/navigation.ts';
import { useSpace } from '../../../screen/space.tsx';
import { Prose } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { drawQrCode } from '../../../serve/qr-code.ts';
import { Choices } from '../Choices.tsx';
import { describeGuests } from '../words.ts';
import { askMove, type Action } from './actions.tsx';

export function roomActionsOf(desk: Desk, link: string, open: Navigation['open']): Action[] {
  const { view, host } = desk.snapshot();
  const cardsEach = {
    title: t('terminal.desk.room.cards-each-title'),
    question: t('terminal.desk.room.cards-each-question'),
  };
  const actions: (Action | false)[] = [
    {
      key: 'i',
      label: t('terminal.desk.room.invite'),
      run: () => open(<Invitation desk={desk} link={link} />),
    },
    {
      key: 'k',
      label: view.locked ? t('terminal.desk.room.unlock') : t('terminal.desk.room.lock'),
      run: () => desk.press(view.locked ? 'unlock' : 'lock'),
    },
    {
      key: 'h',
      label: t('terminal.desk.room.cards-each'),
      value: String(host.cardsEach),
      run: () => open(askMove(desk, 'cards-each', cardsEach)),
    },
    view.players > 0 && {
      key: 'j',
      label: t('terminal.desk.room.manage'),
      value: describeGuests(view),
      run: () => open(chooseGuest(desk, open)),
    },
  ];
  return actions.filter((action) => action !== false);
}

function Invitation({ desk, link }: { desk: Desk; link: string }): ReactElement {
  const { view } = useSnapshot(desk);
  const bindings = [
    { keys: ['escape', 'enter'], does: t('terminal.key.back'), run: useNavigation().back },
  ];
  return (
    <Frame title={t('terminal.desk.room.invite')} status={describeGuests(view)} bindings={bindings}>
      <Box
        width={useSpace().columns}
        justifyContent="center"
        flexGrow={1}
        alignItems="center"
        gap={2}
      >
        <Box flexShrink={0}>
          <Text>{drawQrCode(link, !process.env.NO_COLOR)}</Text>
        </Box>
        <Box flexDirection="column" gap={1}>
          <Prose>
            {view.locked ? t('terminal.desk.room.locked') : t('terminal.desk.room.scan')}
          </Prose>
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
        title={t('terminal.desk.room.remove-title')}
        question={t('terminal.desk.room.remove-question', { name: guest.name })}
        hint={t('terminal.desk.room.remove-hint')}
        onYes={() => desk.press(nightMove('remove', index + 1))}
      />
    );
    const choice = {
      label: guest.name,
      value: t('terminal.desk.room.cards-held', {
        count: guest.serials.length,
        serials: guest.serials.join(', '),
      }),
      aside: isLate ? t('terminal.desk.room.waiting') : '',
      hint: isLate ? t('terminal.desk.room.enter-admits') : t('terminal.desk.room.enter-removes'),
      run: () => (isLate ? desk.press(nightMove('admit', index + 1)) : open(removal)),
    };
    return guest.removed ? [] : [choice];
  });
  return (
    <Choices key="guests" title={t('terminal.desk.room.guests')} choices={choices.reverse()} />
  );
}
