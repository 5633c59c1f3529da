import {
  describeScore,
  LEAVING,
  MATCH_RULES,
  namedFor,
} from '@parlour/client/internal/bulls-and-cows';
import type { Result } from '@parlour/engine';
import { describeRules, GIVE_UP, parseNoteMove } from '@parlour/engine/internal/bulls-and-cows';
import { notesOf, takeNote, type RoomTable } from '@parlour/client/internal/rooms';
import { lazy, Suspense, type ReactNode } from 'react';
import { DuelBoard } from '../../bulls-and-cows/duel/board.tsx';
import { GiveUpButton } from '../../bulls-and-cows/give-up.tsx';
import { Legend, RulesButton } from '../../bulls-and-cows/help.tsx';
import { Ending, Heading } from '../../play/layout.tsx';
import { Button, ButtonLink, ButtonRow } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Remark } from '../../ui/panel.tsx';
import { doorOf, JoinLink, LoopbackNotice } from '../join-link.tsx';
import type { Keeping } from '../pockets.ts';
import { useRequest } from '../use-request.ts';
import { useTable } from '../use-room.ts';
import styles from './match.module.css';
import { Score } from './score.tsx';

const QrCode = lazy(async () => ({ default: (await import('../qr-code.tsx')).QrCode }));

interface MatchProps extends Keeping {
  table: RoomTable<'duel'>;
}

/** One player's side of a match: the invitation, each duel, and the rematch. */
export function Match({ table, pocket, change }: MatchProps): ReactNode {
  const snapshot = useTable(table);
  const seat = snapshot.seat!;
  const view = namedFor(snapshot.view, seat);
  const { rules, turn, duel, asked, closed, hasOpponent } = view;
  const { ask, problem } = useRequest();
  const send = (move: string): void => ask(() => table.play(move));
  const sides = view.sides.with(seat, { ...view.sides[seat]!, notes: notesOf(view, pocket) });

  function play(move: string): Promise<Result<unknown>> {
    if (!parseNoteMove(move)) return table.play(move);
    const noted = takeNote(view, pocket, move);
    if (noted.ok) change((kept) => ({ ...kept, ...noted.value }));
    return Promise.resolve(noted);
  }

  const score = duel > 1 ? `${describeScore(view, seat)}. ` : '';
  const heading = (
    <Heading title="Duel" summary={`${score}Race to find ${describeRules(rules)}.`}>
      <RulesButton rules={rules}>
        <p>{MATCH_RULES}</p>
      </RulesButton>
      {turn.to === 'guess' && <GiveUpButton what="duel" onConfirm={() => send(GIVE_UP)} />}
      {!closed && <LeaveButton onConfirm={() => send('leave')} />}
    </Heading>
  );
  const ending = (
    <Ending message={view.message} won={hasOpponent && turn.seat === seat}>
      {closed ? (
        <ButtonLink href="/bulls/duel">New duel</ButtonLink>
      ) : (
        asked !== seat && (
          <Button tone="primary" onClick={() => send('rematch')}>
            Rematch
          </Button>
        )
      )}
    </Ending>
  );
  // The keypad needs the room until the secret is kept.
  const isWaiting = turn.seat !== seat;
  const invitation = (
    <div className={styles.invitation}>
      <Suspense>{isWaiting && <QrCode link={table.link} />}</Suspense>
      <JoinLink link={table.link} />
      <Remark>
        Send it to your friend, or have them type <strong>{table.pass.code}</strong> at{' '}
        {doorOf(table.link)}.
      </Remark>
      {isWaiting && <LoopbackNotice link={table.link} />}
    </div>
  );
  return (
    <DuelBoard
      key={duel}
      view={{ ...view, sides }}
      {...{ seat, play, heading, ending }}
      setup={!hasOpponent && invitation}
      side={
        <>
          {hasOpponent && <Score view={view} />}
          <Legend />
        </>
      }
    >
      {problem && <Notice>{problem}</Notice>}
    </DuelBoard>
  );
}

function LeaveButton({ onConfirm }: { onConfirm: () => void }): ReactNode {
  return (
    <DialogButton label="Leave" icon="close" title="Leave this match?">
      <p>{LEAVING} For a break, just close the page: the link brings you back.</p>
      <form method="dialog">
        <ButtonRow>
          <Button type="submit" tone="primary" onClick={onConfirm}>
            Leave the match
          </Button>
          <Button type="submit">Stay</Button>
        </ButtonRow>
      </form>
    </DialogButton>
  );
}
