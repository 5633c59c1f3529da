import {
  describeScore,
  LEAVING,
  MATCH_RULES,
  namedFor,
} from '@parlour/client/internal/bulls-and-cows';
import { describeRules, GIVE_UP, type MatchView } from '@parlour/engine/internal/bulls-and-cows';
import { notesOf, playOrNote, type RoomSeat } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import type { ReactNode } from 'react';
import { DuelBoard } from '../../bulls-and-cows/duel/board.tsx';
import { GiveUpButton } from '../../bulls-and-cows/give-up.tsx';
import { Legend, RulesButton } from '../../bulls-and-cows/help.tsx';
import { Ending, Heading } from '../../play/layout.tsx';
import { useSection } from '../../shell/use-section.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { ConfirmButtons, DialogButton } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Invitation } from '../invitation.tsx';
import { usePlay } from '../use-play.ts';
import { Score } from './score.tsx';

export function Match({ seat: client }: { seat: RoomSeat<MatchView> }): ReactNode {
  const snapshot = useSnapshot(client);
  const { seat } = snapshot;
  const view = namedFor(snapshot.view, seat);
  const { rules, turn, duel, asked, closed, hasOpponent } = view;
  const [send, problem] = usePlay(client.room);
  useSection('/bulls');
  const sides = view.sides.with(seat, { ...view.sides[seat]!, notes: notesOf(snapshot) });

  const score = duel > 1 ? `${describeScore(view, seat)}. ` : '';
  const heading = (
    <Heading title="Duel" summary={`${score}Race to find ${describeRules(rules)}.`}>
      <RulesButton rules={rules}>
        <p>{MATCH_RULES}</p>
      </RulesButton>
      {turn.to === 'guess' && <GiveUpButton what="duel" onConfirm={() => send(GIVE_UP)} />}
      {!closed && (
        <DialogButton label="Leave" icon="close" title="Leave this match?">
          <p>{LEAVING} For a break, just close the page: the link brings you back.</p>
          <ConfirmButtons yes="Leave the match" no="Stay" onConfirm={() => send('leave')} />
        </DialogButton>
      )}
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
  return (
    <DuelBoard
      key={duel}
      view={{ ...view, sides }}
      seat={seat}
      play={(move) => playOrNote(client, move)}
      place={{ id: `${client.room.pass.code}/${duel}`, moment: snapshot.view }}
      heading={heading}
      ending={ending}
      setup={!hasOpponent && <Invitation room={client.room} compact={turn.seat === seat} />}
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
