import type { Desk } from '@parlour/client/internal/night';
import { useSnapshot } from '@parlour/client/react';
import { isWaiting, nightMove, unpaidOf } from '@parlour/engine/internal/night';
import { list, say, t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { LinkScreen } from '../../../rooms/LinkScreen.tsx';
import { Confirm } from '../../../screen/dialogs.tsx';
import type { Navigation } from '../../../screen/navigation.ts';
import { Prose } from '../../../screen/text.tsx';
import { Choices } from '../Choices.tsx';
import type { Hosted } from '../desk.ts';
import type { NightWish } from '../nights.ts';
import { describeGuests } from '../words.ts';
import type { Action } from './actions.tsx';
import { askMove } from './ask-move.tsx';
import { Helpers } from './helper-actions.tsx';
import { askServer, chooseHandOver } from './moving-actions.tsx';

/** What the host can do about a room. Without one, that is to open one, and go on in `another` screen. */
export function roomActionsOf(
  desk: Desk,
  { room, session }: Hosted,
  open: Navigation['open'],
  another: (wish: NightWish) => Promise<ReactElement>,
): Action[] {
  if (!room) {
    const run = (): void => open(askServer(session!, another));
    return [
      { key: '@', label: t('terminal.moving.open'), hint: t('terminal.moving.open-hint'), run },
    ];
  }
  const { client } = room;
  const { view, host } = desk.snapshot();
  const cardsEach = {
    title: t('terminal.desk.room.cards-each-title'),
    question: t('terminal.desk.room.cards-each-question'),
  };
  const actions: (Action | false)[] = [
    {
      key: 'i',
      label: t('terminal.desk.room.invite'),
      isCallers: true,
      run: () => open(<Invitation desk={desk} link={client.link} />),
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
    {
      key: '@',
      label: t('terminal.helper.title'),
      hint: t('terminal.helper.menu-hint'),
      run: () => open(<Helpers room={client} />),
    },
    {
      key: '>',
      label: t('terminal.moving.title'),
      hint: t('terminal.moving.menu-hint'),
      run: () => open(chooseHandOver(client, open)),
    },
  ];
  return actions.filter((action) => action !== false);
}

function Invitation({ desk, link }: { desk: Desk; link: string }): ReactElement {
  const { view } = useSnapshot(desk);
  return (
    <LinkScreen title={t('terminal.desk.room.invite')} status={describeGuests(view)} link={link}>
      <Prose>{view.locked ? t('terminal.desk.room.locked') : t('terminal.desk.room.scan')}</Prose>
    </LinkScreen>
  );
}

function chooseGuest(desk: Desk, open: Navigation['open']): ReactElement {
  const { view, host } = desk.snapshot();
  const choices = host.guests.flatMap((guest, index) => {
    const isLate = isWaiting(view, guest);
    const marks = [
      isLate && t('terminal.desk.room.waiting'),
      unpaidOf(view, guest).length > 0 && t('screen.guest.not-paid'),
    ];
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
      aside: say(list(marks, ', ')),
      hint: isLate ? t('terminal.desk.room.enter-admits') : t('terminal.desk.room.enter-removes'),
      run: () => (isLate ? desk.press(nightMove('admit', index + 1)) : open(removal)),
    };
    return guest.removed ? [] : [choice];
  });
  return (
    <Choices key="guests" title={t('terminal.desk.room.guests')} choices={choices.reverse()} />
  );
}
