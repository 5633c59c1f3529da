import {
  describeBest,
  describeRemaining,
  sayIn,
  useAnswer,
  useCodeEntry,
  useWorksheet,
  writeCode,
  type KeptSheet,
  type Worksheet,
} from '@parlour/client/internal/bulls-and-cows';
import { useDraft } from '@parlour/client/internal/screens';
import {
  countCodes,
  isWin,
  parseGuess,
  remarkOnRepeat,
  RULE_SETS,
} from '@parlour/engine/internal/bulls-and-cows';
import type { Situation } from '@parlour/engine/internal/solver';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { GameLayout } from '../../play/layout.tsx';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { KeysRemark } from '../../ui/panel.tsx';
import { isShortcut, useKeys } from '../../ui/use-keys.ts';
import { Board } from '../board.tsx';
import { Advice } from '../coach/card.tsx';
import { askAdvice } from '../coach/remote.ts';
import { Pieces } from '../code.tsx';
import { ColourFold } from '../colours/fold.tsx';
import { EntryKeypad, EntryRow } from '../entry.tsx';
import { ReplyPad } from '../reply-pad.tsx';
import { speakLastClue } from '../reply.tsx';
import { PiecePicker, RulePicker } from '../rule-picker.tsx';
import { keyOf } from '../shortcuts.ts';
import { Candidates } from './candidates.tsx';

const Suspects = lazy(async () => ({ default: (await import('../suspects.tsx')).Suspects }));

interface SheetProps {
  sheet: KeptSheet;
  onChange: (sheet: Worksheet & Partial<Situation>) => void;
  heading: ReactNode;
  settings: ReactNode;
}

export function Sheet({ sheet, onChange, heading, settings }: SheetProps): ReactNode {
  const { id, rules, clues } = sheet;
  // The guess that waits for its reply. The rules may have changed under it.
  const [guess, setGuess] = useDraft(
    `scoring/${id}`,
    '',
    (code) => parseGuess(rules, String(code)).ok,
  );
  const entry = useCodeEntry(rules, 'guess', undefined, { id, moment: sheet });
  const { colours } = entry;
  const undoKey = keyOf(entry, 'u');
  const takeGuess = (): unknown => entry.submit(setGuess);
  const rows = useWorksheet(sheet, onChange, entry, () => setGuess(''));
  const { editing, startRow, write, undo } = rows;
  // As in a round, the coach is not fetched for a blank sheet until it is asked.
  const [isAsked, setAsked] = useState(false);
  const needsCoach = isAsked || clues.length > 0;
  const answer = useAnswer(askAdvice, sheet, needsCoach);
  const consulted = answer?.ok ? answer.value : undefined;
  const fitting = consulted?.fits ? consulted : undefined;
  const diagnosis = consulted?.fits === false ? consulted : undefined;
  // The corrections wait while a row is being entered, so its keypad stays.
  const isMending = diagnosis && editing === undefined && entry.text === '' && !guess;
  const isSolved = clues.some(isWin);
  const count = fitting && (isSolved ? t('web.assist.solved') : describeRemaining(fitting.hint));

  // `EntryRow` handles the key, but is not on the page while the corrections are.
  useKeys((event) => {
    if (isMending && event.key.toLowerCase() === undoKey && !isShortcut(event)) undo();
  });
  const sheetButtons =
    editing !== undefined ? (
      <>
        <Button onClick={() => startRow()}>{t('web.assist.cancel')}</Button>
        <Button onClick={() => rows.remove(editing)}>{t('web.assist.remove')}</Button>
      </>
    ) : (
      <>
        <Button icon="undo" data-repeats disabled={!rows.canUndo} onClick={undo}>
          {t('web.assist.undo')}
        </Button>
        <Button disabled={clues.length === 0} onClick={rows.clear}>
          {t('web.assist.clear')}
        </Button>
      </>
    );

  function keys(): ReactNode {
    if (isMending) {
      return (
        <>
          <Suspense>
            <Suspects
              diagnosis={diagnosis}
              clues={clues}
              colours={colours}
              onMend={(clue, reply) => write({ ...clues[clue - 1]!, ...reply }, clue - 1)}
            />
          </Suspense>
          <ButtonRow>{sheetButtons}</ButtonRow>
        </>
      );
    }
    if (guess) {
      return (
        <ReplyPad
          id={`${id}/${editing ?? clues.length}/${guess}`}
          entry={entry}
          prompt={t('web.assist.ask-reply', { guess: writeCode(colours, guess) })}
          initial={editing === undefined ? undefined : clues[editing]}
          action={editing === undefined ? t('web.assist.add') : t('web.assist.save')}
          onReply={(reply) => write({ guess, ...reply })}
          onBack={() => {
            entry.reset(guess);
            setGuess('');
          }}
        />
      );
    }
    const remark =
      editing === undefined
        ? sayIn(colours, remarkOnRepeat(clues) ?? t('web.assist.prompt'))
        : t('web.assist.editing', { clue: editing + 1 });
    return (
      <EntryKeypad entry={entry} onSubmit={takeGuess} remark={remark} action={t('web.assist.next')}>
        {sheetButtons}
      </EntryKeypad>
    );
  }

  const controls = (
    <>
      {answer && !answer.ok && <Notice>{say(answer.problem)}</Notice>}
      {(fitting ?? !answer) && (
        <Advice
          lead={needsCoach ? count : describeRemaining({ remaining: countCodes(rules) })}
          lines={[fitting && describeBest(fitting.hint, colours)]}
          best={fitting?.hint.best}
          colours={colours}
        >
          {!needsCoach && !fitting && (
            <Button tone="quiet" onClick={() => setAsked(true)}>
              {t('web.assist.best-guess')}
            </Button>
          )}
          {fitting && !isSolved && editing === undefined && (
            <Button
              tone="quiet"
              disabled={guess !== ''}
              onClick={() => setGuess(fitting.hint.best)}
            >
              {t('web.assist.use-best')}
            </Button>
          )}
        </Advice>
      )}
      {keys()}
    </>
  );
  const isBlank = clues.length === 0 && !guess;
  const side = (
    <>
      {fitting && clues.length > 0 && <Candidates {...fitting} colours={colours} />}
      {settings}
      {!isBlank && <PiecePicker rules={rules} />}
      <ColourFold rules={rules} />
      <KeysRemark>
        {rich('web.assist.keys', { undo: undoKey.toUpperCase(), kbd: (key) => <kbd>{key}</kbd> })}
      </KeysRemark>
    </>
  );
  return (
    <GameLayout heading={heading} controls={controls} side={side}>
      {isBlank && (
        <RulePicker
          names={['classic', 'pegs', 'words', 'words5']}
          rules={rules}
          onChange={(name) => {
            startRow();
            onChange({ ...sheet, rules: RULE_SETS[name] });
          }}
        />
      )}
      <Board
        length={rules.length}
        colours={colours}
        clues={clues}
        suspects={diagnosis?.suspects.map(({ clue }) => clue)}
        editing={editing}
        prompt={
          guess
            ? t('web.assist.its-reply')
            : clues.length === 0
              ? t('web.assist.first-guess')
              : undefined
        }
        action={(index) => (
          <Button
            tone="quiet"
            icon="pencil"
            aria-label={t('web.assist.edit', { clue: index + 1 })}
            onClick={() => startRow(index)}
          />
        )}
      >
        {guess ? (
          <Pieces colours={colours} text={guess} />
        ) : (
          !isMending && (
            <EntryRow
              entry={entry}
              onSubmit={takeGuess}
              shortcuts={{ u: undo, escape: () => startRow() }}
            />
          )
        )}
      </Board>
      <p role="status" className="spoken">
        {speakLastClue(clues, colours)}
      </p>
    </GameLayout>
  );
}
