import type { GameClient } from '@parlour/client';
import {
  describeGuessesLeft,
  describeRulesIn,
  deviousComputer,
  sayIn,
  useCodeEntry,
  type Colours,
} from '@parlour/client/internal/bulls-and-cows';
import { useSnapshot } from '@parlour/client/react';
import type { Session } from '@parlour/engine';
import {
  coachMove,
  describeRound,
  GIVE_UP,
  guessMove,
  HINT,
  zeroNote,
  type BullsConfig,
  type BullsView,
} from '@parlour/engine/internal/bulls-and-cows';
import { list, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { GameLayout, Heading } from '../play/layout.tsx';
import { SaveNotices } from '../play/save-notices.tsx';
import { Button } from '../ui/button.tsx';
import { Board, SecretRow } from './board.tsx';
import { CoachCard } from './coach/card.tsx';
import { Computer } from './coach/computer.tsx';
import { Pieces } from './code.tsx';
import { ColourFold } from './colours/fold.tsx';
import { EntryKeypad, EntryRow } from './entry.tsx';
import { GiveUpButton } from './give-up.tsx';
import { RulesButton } from './help.tsx';
import { speakLastClue } from './reply.tsx';
import { ReviewButton } from './review/button.tsx';

interface RoundProps {
  session: Session<BullsConfig, BullsView>;
  title: string;
  share: ReactNode;
  notice?: ReactNode;
  /** What takes the keypad's place once the round is over. */
  ending: ReactNode;
  side: ReactNode;
  /** Starts a second try on this page. Without it, one opens at `/bulls`. */
  onRetry?: (config: BullsConfig) => void;
}

export function Round(props: RoundProps): ReactNode {
  const { session, title, share, notice, ending, side, onRetry } = props;
  const { record, view, over, notices } = useSnapshot(session);
  const { rules, clues, notes, waiting } = view;
  const message = describeRound(view);
  const play: GameClient<BullsView>['play'] = (move) => session.play(move);
  const entry = useCodeEntry(rules, 'guess', { notes, play }, { id: record.id, moment: view });
  const { colours } = entry;
  const guess = (): unknown => entry.submit((code) => play(guessMove(code)), view.clues);
  const left = describeGuessesLeft(view);
  const isCoached = view.coach !== 'off';
  const toggleCoach = (): void => void entry.report(play(coachMove(!isCoached)));
  const askHint = (): void => void entry.report(play(HINT));

  const heading = (
    <Heading title={title} summary={describeTask(view, colours)}>
      <RulesButton rules={rules}>
        {view.guesses && !view.posed && <p>{t('web.bulls.limit', { guesses: view.guesses })}</p>}
      </RulesButton>
      {share}
      {!over && <GiveUpButton what="round" onConfirm={() => void entry.report(play(GIVE_UP))} />}
    </Heading>
  );
  const controls = over ? (
    <>
      {ending}
      {clues.length > 0 && !view.posed && <ReviewButton round={view} onRetry={onRetry} />}
    </>
  ) : (
    <>
      {isCoached && <CoachCard view={view} onHint={askHint} />}
      <EntryKeypad
        entry={entry}
        onSubmit={guess}
        remark={sayIn(colours, list([left && `${left}.`, message ?? zeroNote(rules)], ' '))}
      >
        <Button icon="bulb" aria-pressed={isCoached} onClick={toggleCoach}>
          {t('screen.coach.name')}
        </Button>
      </EntryKeypad>
    </>
  );
  return (
    <GameLayout
      heading={heading}
      controls={controls}
      side={
        <>
          {side}
          <ColourFold rules={rules} />
        </>
      }
    >
      <SaveNotices notices={notices} />
      {notice}
      <Computer session={session} computer={deviousComputer} />
      <Board
        length={rules.length}
        colours={colours}
        clues={clues}
        notes={notes}
        limit={view.guesses}
        head={<SecretRow length={rules.length} secret={view.secret} colours={colours} />}
        prompt={
          waiting
            ? t('screen.bulls.thinking')
            : clues.length === 0
              ? t('web.bulls.first-guess')
              : undefined
        }
      >
        {!over && (
          <>
            {waiting && <Pieces colours={colours} text={waiting} marks={notes} />}
            {/* Still there, so that what is typed while the computer thinks is kept. */}
            <div className={waiting && 'spoken'}>
              <EntryRow entry={entry} onSubmit={guess} shortcuts={{ c: toggleCoach, h: askHint }} />
            </div>
          </>
        )}
      </Board>
      <p role="status" className="spoken">
        {speakLastClue(clues, colours)}
        {left && ` ${left}. `}
        {message && sayIn(colours, message)}
      </p>
    </GameLayout>
  );
}

function describeTask(
  { rules, hard, devious, posed }: BullsView,
  colours: Colours | undefined,
): string {
  if (posed) return t('screen.practice.task', { rules: describeRulesIn(colours, rules) });
  const task = t('screen.bulls.task', { rules: describeRulesIn(colours, rules) });
  // Both in full would wrap on a phone.
  if (hard && devious) return `${task} ${t('web.bulls.task.hard-and-devious')}`;
  if (hard) return `${task} ${t('screen.bulls.task.hard')}`;
  return devious ? `${task} ${t('screen.bulls.task.devious')}` : task;
}
