import { ballName, FORMATS } from '@parlour/engine/bingo/formats';
import { bingoInvitation, type BingoConfig } from '@parlour/engine/bingo/config';
import { bingoGame, type BingoMove, type BingoView } from '@parlour/engine/bingo/game';
import { fullTicketNote } from '@parlour/engine/bingo/odds/words';
import type { Problem } from '@parlour/engine/result';
import type { Session } from '@parlour/engine/session';
import { counted } from '@parlour/engine/words';
import { useState, type ReactNode } from 'react';
import { Ending, GameLayout, Heading } from '../play/layout.tsx';
import { SaveNotices } from '../play/save-notices.tsx';
import { ShareButton } from '../play/share.tsx';
import { useSnapshot } from '../play/use-session.ts';
import { Button } from '../ui/button.tsx';
import { Field, FieldRow, Form } from '../ui/form.tsx';
import { Notice } from '../ui/notice.tsx';
import { Fold, Panel, Remark } from '../ui/panel.tsx';
import { CallBoard, Caller } from './caller.tsx';
import { Controls } from './controls.tsx';
import { RulesButton } from './help.tsx';
import { Prizes } from './prizes.tsx';
import { Ticket } from './ticket.tsx';

interface RoundProps {
  session: Session<BingoConfig, BingoView>;
  onChange: (config: BingoConfig) => void;
  onAgain: (config: BingoConfig) => void;
}

/** One ticket under one draw, from the first ball to the offer of another game. */
export function Round({ session, onChange, onAgain }: RoundProps): ReactNode {
  const { record, view, over, notices } = useSnapshot(session);
  const { card, balls, message = '' } = view;
  const format = FORMATS[view.format];
  const [problem, setProblem] = useState<Problem>();

  function play(move: BingoMove): void {
    void session.play(move).then((played) => {
      // A press that was still queued when the last ball came is no mistake.
      setProblem(played.ok || played.problem.code === 'game-over' ? undefined : played.problem);
    });
  }

  const heading = (
    <Heading title="Bingo" summary={`One ticket, ${counted(balls, 'ball')}, three prizes.`}>
      <RulesButton format={format} balls={balls} />
      <ShareButton
        invitation={bingoInvitation(record.config, record.seed)}
        gives="the same ticket and the same balls"
      />
    </Heading>
  );
  const side = (
    <>
      <Panel title="Called so far">
        <CallBoard view={view} />
        <Remark>{fullTicketNote(format, balls)}</Remark>
        <div className="keyboard-only">
          <Remark>
            <kbd>Space</kbd> calls the next ball.
          </Remark>
        </div>
      </Panel>
      <Settings config={record.config} onChange={onChange} />
    </>
  );
  return (
    <GameLayout heading={heading} side={side}>
      <SaveNotices notices={notices} />
      {problem && <Notice>{problem.message}</Notice>}
      <Caller view={view} />
      <Ticket format={format} card={card} label="Your ticket" />
      <Prizes format={format} card={card} />
      <p role="status" className="spoken">
        {announceCall(view)} {message}
      </p>
      {over ? (
        <Ending
          message={message}
          won={card.prizes.some(({ won }) => won)}
          onAgain={() => onAgain(record.config)}
        />
      ) : (
        <Controls calls={view.called.length} play={play} />
      )}
    </GameLayout>
  );
}

function Settings({
  config,
  onChange,
}: Pick<RoundProps, 'onChange'> & { config: BingoConfig }): ReactNode {
  return (
    <Fold title="Settings" value={counted(config.balls, 'ball')}>
      <Form parse={(fields) => bingoGame.parseConfig({ ...config, ...fields })} onSubmit={onChange}>
        <FieldRow>
          <Field
            name="balls"
            label={`Balls to draw (1–${FORMATS[config.format].balls})`}
            inputMode="numeric"
            defaultValue={config.balls}
          />
          <Button type="submit">Deal</Button>
        </FieldRow>
      </Form>
    </Fold>
  );
}

/** What a player who cannot see the ticket needs to hear of the latest ball. */
function announceCall({ format, called, ticket, card }: BingoView): string {
  const ball = called.at(-1);
  if (ball === undefined) return '';
  const mark = ticket.flat().includes(ball) ? ', on your ticket' : '';
  const wins = card.prizes.filter(({ wonAt }) => wonAt === called.length);
  const cheers = wins.map(({ title }) => ` ${title} won!`).join('');
  return `${ballName(FORMATS[format], ball)}${mark}.${cheers}`;
}
