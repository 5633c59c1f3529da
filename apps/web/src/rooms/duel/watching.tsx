import type { MatchView } from '@parlour/engine/internal/bulls-and-cows';
import { namedFor } from '@parlour/client/internal/bulls-and-cows';
import type { RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import type { ReactNode } from 'react';
import { Columns } from '../../bulls-and-cows/duel/columns.tsx';
import { RulesButton } from '../../bulls-and-cows/help.tsx';
import { GameLayout, Heading } from '../../play/layout.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import styles from './match.module.css';
import { Score } from './score.tsx';

/** A duel for someone without a seat. Neither secret reaches them before the end. */
export function Watching({ room }: { room: RoomClient<MatchView> }): ReactNode {
  const view = namedFor(useSnapshot(room).view);
  const summary = view.closed
    ? 'This match is over.'
    : 'Both seats are taken, so you are watching.';
  const heading = (
    <Heading title="Duel" summary={summary}>
      <RulesButton rules={view.rules} />
    </Heading>
  );
  const side = (
    <>
      <Score view={view} />
      <ButtonLink href="/bulls/duel">Start your own duel</ButtonLink>
    </>
  );
  const status = (
    <p role="status" className={styles.status}>
      {view.message}
    </p>
  );
  return (
    <GameLayout heading={heading} controls={status} side={side}>
      <Columns view={view} seat={0} />
    </GameLayout>
  );
}
