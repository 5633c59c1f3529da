import { GIVE_UP } from '@parlour/engine/bulls-and-cows/moves';
import { applyNote, parseNoteMove } from '@parlour/engine/bulls-and-cows/notes';
import { describeRules } from '@parlour/engine/bulls-and-cows/rules';
import type { Result } from '@parlour/engine/result';
import type { RoomTable } from '@parlour/rooms/client/table';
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
import { namedFor, Score } from './score.tsx';

const QrCode = lazy(async () => ({ default: (await import('../qr-code.tsx')).QrCode }));

interface MatchProps extends Keeping {
  table: RoomTable<'duel'>;
}

/** One player's side of a match: the invitation, each duel, and the rematch. */
export function Match({ table, pocket, change }: MatchProps): ReactNode {
  const snapshot = useTable(table);
  const seat = snapshot.seat!;
  const view = namedFor(snapshot.view, seat);
  const { rules, turn, wins, asked, closed, hasOpponent } = view;
  const { ask, problem } = useRequest();
  const send = (move: string): void => ask(() => table.play(move));
  const isOver = turn.to === 'over';
  // Every duel has a winner, so the score tells which one this is.
  const duel = wins[0]! + wins[1]! - Number(isOver);
  const notes = pocket.notes.duel === duel ? pocket.notes.digits : {};
  const sides = view.sides.with(seat, { ...view.sides[seat]!, notes });

  function play(move: string): Promise<Result<unknown>> {
    const note = parseNoteMove(move);
    if (!note) return table.play(move);
    const digits = applyNote(rules, notes, note);
    if (digits.ok) change((kept) => ({ ...kept, notes: { duel, digits: digits.value } }));
    return Promise.resolve(digits);
  }

  const score = `You ${wins[seat]}, ${sides[1 - seat]!.name} ${wins[1 - seat]}.`;
  const heading = (
    <Heading
      title="Duel"
      summary={`${duel > 0 ? `${score} ` : ''}Race to find ${describeRules(rules)}.`}
    >
      <RulesButton rules={rules}>
        <p>
          Each side guards a secret, and you guess in turn. The first to crack the other&apos;s
          wins, and who starts alternates. Your notes stay on this device.
        </p>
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
      <p>
        It ends for both of you, and an unfinished duel is lost. For a break, just close the page:
        the link brings you back.
      </p>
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
