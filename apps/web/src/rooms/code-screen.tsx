import { fail, ok, type Result } from '@parlour/engine';
import { JOIN_CODE_LENGTH, parseJoinCode } from '@parlour/engine/internal/shared';
import { parseJoinLink, passIn, passLink } from '@parlour/client/internal/rooms';
import { phrase, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { openPage, useQuery } from '../shell/address.ts';
import { IS_STATIC_HOST } from '../shell/site.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';
import { Field, Form } from '../ui/form.tsx';
import { Panel } from '../ui/panel.tsx';
import { NO_ROOMS } from './no-server.ts';
import { RecoveryButton } from './passes/recovery-button.tsx';
import styles from './rooms.module.css';
import { VisitList } from './visit-list.tsx';
import { Welcome } from './welcome.tsx';

export function CodeScreen(): ReactNode {
  const isRecovering = useQuery().has('recover');
  if (IS_STATIC_HOST) {
    return (
      <DeadEnd
        tiles={t('web.room.tiles')}
        title={t('web.room.none-here')}
        cause={NO_ROOMS}
        advice={t('web.room.none-here-advice')}
      >
        <ButtonLink href="/bingo/night" tone="primary">
          {t('web.room.host-on-paper')}
        </ButtonLink>
      </DeadEnd>
    );
  }
  return (
    <Welcome
      tiles={t('web.room.tiles')}
      title={t('screen.room.join')}
      summary={t('web.room.where-code-is')}
    >
      <Panel>
        <Form
          draft="room/code"
          parse={({ code }) => readCode(code as string)}
          onSubmit={(code) => openPage(`/room/${code}`)}
        >
          <div className={styles.codeBox}>
            <Field
              name="code"
              label={t('web.room.code')}
              autoCapitalize="characters"
              autoCorrect="off"
              spellCheck={false}
              enterKeyHint="go"
              autoFocus
            />
          </div>
          <Button type="submit" tone="primary">
            {t('web.room.find')}
          </Button>
        </Form>
      </Panel>
      <VisitList />
      <RecoveryButton
        startsOpen={isRecovering}
        onSeated={({ room }) => openPage(`/room/${room.access.code}`)}
      />
    </Welcome>
  );
}

/** People paste whole links too. A pass stays after the code, as it is in its link. */
function readCode(text: string): Result<string> {
  if (text.trim() === '')
    return fail('no-code', phrase('web.room.no-code', { length: JOIN_CODE_LENGTH }));
  const link = parseJoinLink(text);
  if (!link.ok) return parseJoinCode(text);
  const pass = passIn(text);
  return ok(pass ? passLink(link.value.code, pass) : link.value.code);
}
