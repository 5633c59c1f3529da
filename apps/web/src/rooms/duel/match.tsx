import {
  describeRulesIn,
  describeScore,
  LEAVING,
  MATCH_RULES,
  useColours,
  wordMatch,
} from '@parlour/client/internal/bulls-and-cows';
import { GIVE_UP, type MatchView } from '@parlour/engine/internal/bulls-and-cows';
import { notesOf, playOrNote, type RoomSeat } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { DuelBoard } from '../../bulls-and-cows/duel/board.tsx';
import { GiveUpButton } from '../../bulls-and-cows/give-up.tsx';
import { Legend, RulesButton } from '../../bulls-and-cows/help.tsx';
import { useWordList } from '../../bulls-and-cows/word-list.ts';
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
  const { seat, view } = snapshot;
  const [colours] = useColours(view.rules);
  const words = wordMatch(view, seat, colours);
  const { rules, turn, duel, asked, closed, hasOpponent } = view;
  useWordList(rules);
  const [send, problem] = usePlay(client.room);
  useSection('/bulls');
  const sides = view.sides.with(seat, { ...view.sides[seat]!, notes: notesOf(snapshot) });

  const score = duel > 1 ? `${describeScore(view, words.names, seat)}. ` : '';
  const heading = (
    <Heading
      title={t('screen.duel.title')}
      summary={score + t('web.duel.summary', { rules: describeRulesIn(colours, rules) })}
    >
      <RulesButton rules={rules}>
        <p>{say(MATCH_RULES)}</p>
      </RulesButton>
      {turn.to === 'guess' && <GiveUpButton what="duel" onConfirm={() => void send(GIVE_UP)} />}
      {!closed && (
        <DialogButton
          label={t('web.match.leave')}
          icon="close"
          title={t('web.match.leave-question')}
        >
          <p>{t('web.match.leave-warning', { leaving: LEAVING })}</p>
          <ConfirmButtons
            yes={t('web.match.leave-yes')}
            no={t('web.match.leave-no')}
            onConfirm={() => void send('leave')}
          />
        </DialogButton>
      )}
    </Heading>
  );
  const ending = (
    <Ending message={words.message} won={hasOpponent && turn.seat === seat}>
      {closed ? (
        <ButtonLink href="/bulls/duel">{t('web.match.new-duel')}</ButtonLink>
      ) : (
        asked !== seat && (
          <Button tone="primary" onClick={() => void send('rematch')}>
            {t('web.match.rematch')}
          </Button>
        )
      )}
    </Ending>
  );
  return (
    <DuelBoard
      key={duel}
      view={{ ...view, sides }}
      words={words}
      seat={seat}
      play={(move) => playOrNote(client, move)}
      place={{ id: `${client.room.access.code}/${duel}`, moment: view }}
      heading={heading}
      ending={ending}
      setup={!hasOpponent && <Invitation room={client.room} compact={turn.seat === seat} />}
      side={
        <>
          {hasOpponent && <Score names={words.names} wins={view.wins} />}
          <Legend rules={rules} />
        </>
      }
    >
      {problem && <Notice>{problem}</Notice>}
    </DuelBoard>
  );
}
