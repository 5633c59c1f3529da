// Moving a night: from this machine into a room, and from this room's host to another device.
import {
  handOverLink,
  isLoopback,
  recoveryCode,
  type RoomClient,
} from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { unwrap } from '@parlour/engine';
import { t } from '@parlour/messages';
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { LinkScreen } from '../../../rooms/LinkScreen.tsx';
import { Ask } from '../../../screen/dialogs.tsx';
import { Frame } from '../../../screen/Frame.tsx';
import { useNavigation, type Navigation } from '../../../screen/navigation.ts';
import { Centred } from '../../../screen/space.tsx';
import { Accent, Prose } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { Choices } from '../Choices.tsx';
import { moveToRoom } from '../moved.ts';
import type { Night, NightWish } from '../nights.ts';
import { describeRecovery } from '../words.ts';
import { Awaited } from './Awaited.tsx';

const USUAL_SERVER = 'localhost:3000';

export function askServer(
  night: Night,
  another: (wish: NightWish) => Promise<ReactElement>,
): ReactElement {
  return (
    <Ask
      title={t('terminal.moving.open')}
      question={t('terminal.moving.server-question')}
      hint={t('terminal.moving.server-hint', { command: 'parlour serve --host 0.0.0.0' })}
      suggestion={USUAL_SERVER}
      draft="night/server"
      submit={async (address, { replaceOpener }) =>
        replaceOpener(await another({ server: unwrap(await moveToRoom(night, address)) }))
      }
    />
  );
}

export function chooseHandOver(room: RoomClient, open: Navigation['open']): ReactElement {
  const [link, code] = [t('terminal.moving.link'), t('terminal.moving.code')];
  const choices = [
    {
      label: link,
      hint: t('terminal.moving.link-hint'),
      run: () =>
        open(
          <Awaited title={link} answer={handOverLink(room)}>
            {(made) => <HandOver room={room} title={link} link={made} />}
          </Awaited>,
        ),
    },
    {
      label: code,
      hint: t('terminal.moving.code-hint'),
      run: () =>
        open(
          <Awaited title={code} answer={recoveryCode(room)}>
            {(made) => <Recovery room={room} title={code} code={made} />}
          </Awaited>,
        ),
    },
  ];
  return <Choices key="hand-over" title={t('terminal.moving.title')} choices={choices} />;
}

interface Props {
  readonly room: RoomClient;
  readonly title: string;
}

function HandOver({ room, title, link }: Props & { link: string }): ReactElement {
  useSnapshot(room);
  return (
    <LinkScreen title={title} link={link}>
      {room.hasMoved ? (
        <Prose color={COLOUR.good} bold>{`✓ ${t('room.seat-moved', { holder: 'host' })}`}</Prose>
      ) : (
        <Prose>{t('terminal.moving.scan')}</Prose>
      )}
      {isLoopback(link) && <Prose color={COLOUR.muted}>{t('terminal.room.loopback')}</Prose>}
    </LinkScreen>
  );
}

function Recovery({ room, title, code }: Props & { code: string }): ReactElement {
  const { back } = useNavigation();
  const bindings = [{ keys: ['escape', 'enter'], does: t('terminal.key.back'), run: back }];
  return (
    <Frame title={title} bindings={bindings}>
      <Centred>
        <Box borderStyle="round" borderColor={COLOUR.accent} paddingX={3}>
          <Accent>{code}</Accent>
        </Box>
        <Box flexDirection="column" gap={1} paddingX={1}>
          {describeRecovery(room.link).map((line) => (
            <Prose key={line}>{line}</Prose>
          ))}
        </Box>
      </Centred>
    </Frame>
  );
}
