import {
  appointHelper,
  describeHelper,
  describeRole,
  helperLink,
  isLoopback,
  nameHelper,
  nameRole,
  ROLES,
  type RoomClient,
} from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { unwrap } from '@parlour/engine';
import { nightMove, type Helper, type NightView, type Role } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { LinkScreen } from '../../../rooms/LinkScreen.tsx';
import { Ask, Confirm } from '../../../screen/dialogs.tsx';
import { useNavigation } from '../../../screen/navigation.ts';
import { Prose } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { Choices } from '../Choices.tsx';
import { Awaited } from './Awaited.tsx';

interface Props {
  readonly room: RoomClient<NightView>;
}

/** The roles to give out, and then the helpers who have one. */
export function Helpers({ room }: Props): ReactElement {
  const { open } = useNavigation();
  const { helpers } = useSnapshot(room).view.host!;
  const roles = ROLES.map((role) => ({
    label: t('terminal.helper.add', { role }),
    hint: say(describeRole(role)),
    run: () => open(askName(room, role)),
  }));
  const serving = helpers
    .filter(({ dismissed }) => !dismissed)
    .map((helper) => ({
      label: say(nameHelper(helper)),
      aside: say(describeHelper(helper)),
      hint: t('terminal.helper.manage-hint'),
      run: () => open(<OneHelper room={room} helper={helper} />),
    }));
  return <Choices title={t('terminal.helper.title')} choices={[...roles, ...serving]} stays />;
}

function askName(room: Props['room'], role: Role): ReactElement {
  return (
    <Ask
      title={say(nameRole(role))}
      question={t('terminal.helper.name-question')}
      hint={t('terminal.helper.name-hint')}
      draft={`room/${room.access.code}/helper`}
      submit={async (name, { replace }) =>
        replace(newLink(room, unwrap(await appointHelper(room, role, name))))
      }
    />
  );
}

function OneHelper({ room, helper }: Props & { helper: Helper }): ReactElement {
  const { open } = useNavigation();
  const title = say(nameHelper(helper));
  const dismissal = (
    <Confirm
      title={title}
      question={t('terminal.helper.dismiss-question')}
      hint={t('terminal.helper.dismiss-hint')}
      // The list that follows shows whether it worked.
      onYes={() => room.play(nightMove('dismiss', helper.number))}
    />
  );
  const choices = [
    {
      label: t('terminal.helper.new-link'),
      hint: t('terminal.helper.new-link-hint'),
      run: () => open(newLink(room, helper)),
    },
    { label: t('terminal.helper.dismiss'), run: () => open(dismissal) },
  ];
  return <Choices title={title} choices={choices} />;
}

function newLink(room: Props['room'], helper: Helper): ReactElement {
  return (
    <Awaited title={say(nameHelper(helper))} answer={helperLink(room, helper)}>
      {(link) => <HelperLink room={room} number={helper.number} link={link} />}
    </Awaited>
  );
}

function HelperLink({
  room,
  number,
  link,
}: Props & { number: number; link: string }): ReactElement {
  const helper = useSnapshot(room).view.host!.helpers[number - 1]!;
  return (
    <LinkScreen title={say(nameHelper(helper))} status={say(describeHelper(helper))} link={link}>
      <Prose>{t('terminal.helper.scan')}</Prose>
      {isLoopback(link) && <Prose color={COLOUR.muted}>{t('terminal.room.loopback')}</Prose>}
    </LinkScreen>
  );
}
