import { DUEL_GOAL } from '@parlour/client/internal/bulls-and-cows';
import { ok, type Result } from '@parlour/engine';
import { describeRules } from '@parlour/engine/internal/bulls-and-cows';
import { counted, parseName, type RoomGameName } from '@parlour/engine/internal/shared';
import {
  joinRoom,
  newPocket,
  RoomTable,
  UNREACHABLE,
  type Pass,
} from '@parlour/client/internal/rooms';
import { freshSeed } from '@parlour/rng/seed';
import { useState, type ReactNode } from 'react';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Field, Form } from '../ui/form.tsx';
import { Notice } from '../ui/notice.tsx';
import { Panel, Remark } from '../ui/panel.tsx';
import { findPocket, keepPocket } from './pockets.ts';
import { useRequest } from './use-request.ts';
import { useTable } from './use-room.ts';
import { Welcome } from './welcome.tsx';

interface DoorProps<Name extends RoomGameName> {
  table: RoomTable<Name>;
  onSeated: () => void;
}

/** What someone without cards sees of a Bingo room. It follows the host's lock as that changes. */
export function BingoDoor({ table, onSeated }: DoorProps<'bingo'>): ReactNode {
  const { title, players, locked, closed, message } = useTable(table).view;
  const company = players > 0 && !closed ? ` · ${counted(players, 'guest')} so far` : '';
  return (
    <Welcome tiles="BINGO" title={title} summary={`Room ${table.pass.code}${company}`}>
      {closed ? (
        <Panel title="This room is closed">
          <p>{message}</p>
          <ButtonLink href="/bingo">Play on your own</ButtonLink>
        </Panel>
      ) : locked ? (
        <Panel title="This room is locked">
          <p>Ask the host to unlock it. This page will then let you in.</p>
        </Panel>
      ) : (
        <NameForm pass={table.pass} action="Get my cards" onSeated={onSeated}>
          Everyone sees it when you win.
        </NameForm>
      )}
    </Welcome>
  );
}

/** The invitation to a duel, or `whenFull` if there is no seat to take. */
export function DuelDoor(props: DoorProps<'duel'> & { whenFull: ReactNode }): ReactNode {
  const { table, onSeated, whenFull } = props;
  const { sides, rules, hasOpponent, closed } = useTable(table).view;
  // The news that the seat is taken can arrive before the reply that says it is ours.
  const [isJoining, setJoining] = useState(false);
  if ((hasOpponent || closed) && !isJoining) return whenFull;
  return (
    <Welcome
      tiles="DUEL"
      title={`${sides[0]!.name} challenges you`}
      summary={`Each guards a secret of ${describeRules(rules)}. ${DUEL_GOAL}`}
    >
      <NameForm pass={table.pass} action="Accept" onJoining={setJoining} onSeated={onSeated}>
        No account, and nothing to install.
      </NameForm>
    </Welcome>
  );
}

interface NameFormProps {
  pass: Pass;
  action: string;
  onJoining?: (isJoining: boolean) => void;
  onSeated: () => void;
  /** A remark under the name. */
  children: ReactNode;
}

function NameForm({ pass, action, onJoining, onSeated, children }: NameFormProps): ReactNode {
  const { ask, isBusy, problem } = useRequest({ once: true });
  // If no reply comes, pressing again asks for the same seat.
  const [id] = useState(() => freshSeed());

  async function join(name: string): Promise<Result<unknown>> {
    onJoining?.(true);
    const seated = await takeSeat(pass, name, id);
    if (seated.ok) onSeated();
    else if (seated.problem.code !== UNREACHABLE) onJoining?.(false);
    return seated;
  }

  return (
    <Panel>
      <Form parse={({ name }) => parseName(name)} onSubmit={(name) => ask(() => join(name))}>
        <Field name="name" label="Your name" autoComplete="nickname" enterKeyHint="go" autoFocus />
        <Remark>{children}</Remark>
        <Button type="submit" tone="primary">
          {isBusy ? 'Joining…' : action}
        </Button>
        {problem && <Notice>{problem}</Notice>}
      </Form>
    </Panel>
  );
}

async function takeSeat(pass: Pass, name: string, id: string): Promise<Result<unknown>> {
  // Scanning a code twice opens two tabs. The second must not replace the first one's seat.
  if (await isSeated(pass)) return ok(undefined);
  const joined = await joinRoom(pass, name, id);
  if (joined.ok) await keepPocket(pass.code, newPocket(joined.value.token!));
  return joined;
}

async function isSeated(pass: Pass): Promise<boolean> {
  const pocket = await findPocket(pass.code);
  const table = pocket && (await RoomTable.open({ ...pass, token: pocket.token }));
  return table?.ok === true && !table.value.isRemoved;
}
