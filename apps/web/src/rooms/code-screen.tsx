'use client';

import { fail, ok, type Result } from '@parlour/engine';
import { JOIN_CODE_LENGTH, parseJoinCode } from '@parlour/engine/internal/shared';
import { parseJoinLink } from '@parlour/client/internal/rooms';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { IS_STATIC_HOST } from '../shell/site.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';
import { Field, Form } from '../ui/form.tsx';
import { Panel } from '../ui/panel.tsx';
import { NO_ROOMS } from './no-server.ts';
import styles from './rooms.module.css';
import { VisitList } from './visit-list.tsx';
import { Welcome } from './welcome.tsx';

export function CodeScreen(): ReactNode {
  const router = useRouter();
  if (IS_STATIC_HOST) {
    return (
      <DeadEnd
        tiles="JOIN"
        title="There are no rooms here"
        cause={NO_ROOMS}
        advice="If you were invited, open the link that your host gave you."
      >
        <ButtonLink href="/bingo/night" tone="primary">
          Host a night with paper cards
        </ButtonLink>
      </DeadEnd>
    );
  }
  return (
    <Welcome
      tiles="JOIN"
      title="Join a room"
      summary="The code is on the big screen, or comes from whoever invited you."
    >
      <Panel>
        <Form
          draft="room/code"
          parse={({ code }) => readCode(code as string)}
          onSubmit={(code) => router.push(`/room/${code}`)}
        >
          <div className={styles.codeBox}>
            <Field
              name="code"
              label="Join code"
              autoCapitalize="characters"
              autoCorrect="off"
              spellCheck={false}
              enterKeyHint="go"
              autoFocus
            />
          </div>
          <Button type="submit" tone="primary">
            Find the room
          </Button>
        </Form>
      </Panel>
      <VisitList />
    </Welcome>
  );
}

/** People paste whole links too. */
function readCode(text: string): Result<string> {
  if (text.trim() === '')
    return fail('no-code', `Type the ${JOIN_CODE_LENGTH} letters and digits.`);
  const link = parseJoinLink(text);
  return link.ok ? ok(link.value.code) : parseJoinCode(text);
}
