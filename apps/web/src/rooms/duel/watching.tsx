import type { MatchView } from '@parlour/engine/internal/bulls-and-cows';
import { useColours, wordMatch } from '@parlour/client/internal/bulls-and-cows';
import type { RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Columns } from '../../bulls-and-cows/duel/columns.tsx';
import { RulesButton } from '../../bulls-and-cows/help.tsx';
import { GameLayout, Heading } from '../../play/layout.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import styles from './match.module.css';
import { Score } from './score.tsx';

/** A duel for someone without a seat. Neither secret reaches them before the end. */
export function Watching({ room }: { room: RoomClient<MatchView> }): ReactNode {
  const { view } = useSnapshot(room);
  const [colours] = useColours(view.rules);
  const words = wordMatch(view, undefined, colours);
  const summary = view.closed ? t('web.match.over') : t('screen.match.watching');
  const heading = (
    <Heading title={t('screen.duel.title')} summary={summary}>
      <RulesButton rules={view.rules} />
    </Heading>
  );
  const side = (
    <>
      <Score names={words.names} wins={view.wins} />
      <ButtonLink href="/bulls/duel">{t('web.match.start-own')}</ButtonLink>
    </>
  );
  const status = (
    <p role="status" className={styles.status}>
      {words.message}
    </p>
  );
  return (
    <GameLayout heading={heading} controls={status} side={side}>
      <Columns view={view} words={words} />
    </GameLayout>
  );
}
