import { useSnapshot } from '@parlour/client/react';
import type { Problem, Session } from '@parlour/engine';
import {
  bingoInvitation,
  FORMATS,
  prizesOf,
  type BingoConfig,
  type BingoCall,
  type BingoView,
} from '@parlour/engine/internal/bingo';
import { counted } from '@parlour/engine/internal/shared';
import { useState, type ReactNode } from 'react';
import { Ending, GameLayout, Heading } from '../play/layout.tsx';
import { SaveNotices } from '../play/save-notices.tsx';
import { ShareButton } from '../play/share.tsx';
import { Notice } from '../ui/notice.tsx';
import { KeysRemark, Panel } from '../ui/panel.tsx';
import { CallBoard } from './board.tsx';
import { Caller } from './caller.tsx';
import { Controls } from './controls.tsx';
import { RulesButton } from './help.tsx';
import { Chances, Prizes } from './prizes.tsx';
import styles from './round.module.css';
import { Settings } from './settings.tsx';
import { Ticket } from './ticket.tsx';

interface RoundProps {
  session: Session<BingoConfig, BingoView>;
  onChange: (config: BingoConfig) => void;
  onAgain: (config: BingoConfig) => void;
}

export function Round({ session, onChange, onAgain }: RoundProps): ReactNode {
  const { record, view, over, notices } = useSnapshot(session);
  const { card, called, balls, pattern, message = '' } = view;
  const format = FORMATS[view.format];
  const [problem, setProblem] = useState<Problem>();

  async function play(move: BingoCall): Promise<boolean> {
    const played = await session.play(move);
    // A press that was still queued when the last ball came is no mistake.
    setProblem(played.ok || played.problem.code === 'game-over' ? undefined : played.problem);
    return played.ok;
  }

  const heading = (
    <Heading
      title="Bingo"
      summary={`One ticket, ${counted(balls, 'ball')}, ${counted(card.prizes.length, 'prize')}.`}
    >
      <RulesButton format={format} prizes={prizesOf(view)} balls={balls} />
      <ShareButton
        invitation={bingoInvitation(record.config, record.seed)}
        gives="the same ticket and the same balls"
      />
    </Heading>
  );
  const side = (
    <>
      <Panel title="Called so far">
        <CallBoard format={format} called={called} />
        {!over && (
          <KeysRemark>
            <kbd>Space</kbd> calls the next ball.
          </KeysRemark>
        )}
      </Panel>
      <Settings config={record.config} onChange={onChange} />
      <Panel title="Chances at the start">
        <Chances config={record.config} />
      </Panel>
    </>
  );
  return (
    <GameLayout heading={heading} side={side}>
      <SaveNotices notices={notices} />
      {problem && <Notice>{problem.message}</Notice>}
      <Caller format={format} called={called} balls={balls} />
      <div className={styles.stage}>
        <Ticket
          format={format}
          card={card}
          label="Your ticket"
          wanted={pattern === undefined || pattern === 'full' ? 0 : card.prizes[0]!.mask}
          fit
        />
      </div>
      <Prizes format={format} card={card} />
      <p role="status" className="spoken">
        {announceCall(view)} {message}
      </p>
      {over ? (
        <Ending message={message} won={view.hasWon} onAgain={() => onAgain(record.config)} />
      ) : (
        <Controls calls={called.length} play={play} />
      )}
    </GameLayout>
  );
}

/** What a player who cannot see the ticket needs to hear of the latest ball. */
function announceCall({ latest }: BingoView): string {
  if (!latest) return '';
  const cheers = latest.wins.map((title) => ` ${title} won!`).join('');
  return `${latest.name}${latest.isHit ? ', on your ticket' : ''}.${cheers}`;
}
