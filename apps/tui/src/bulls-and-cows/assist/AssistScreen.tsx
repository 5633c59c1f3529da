import {
  useAnswer,
  useCodeEntry,
  useKeptSheet,
  useReplyEntry,
  useWorksheet,
} from '@parlour/client/internal/bulls-and-cows';
import { fail, unwrap } from '@parlour/engine';
import { nameVariant, parseGuess, type BullsConfig } from '@parlour/engine/internal/bulls-and-cows';
import { formatCommand } from '@parlour/engine/internal/shared';
import { assistInvitation, type Situation } from '@parlour/engine/internal/solver';
import { useEffect, useState, type ReactElement } from 'react';
import { sayOnLeaving } from '../../screen/farewell.ts';
import { useNavigation } from '../../screen/navigation.ts';
import { Screen } from '../../screen/Screen.tsx';
import { stepped } from '../../screen/window.ts';
import { askAdvice } from '../coach/hooks.ts';
import { coach } from '../coach/remote.ts';
import { cursorKeys, replyKeys } from '../controls.ts';
import { ruleModes } from '../modes.tsx';
import { Sheet, sheetWidth } from './Sheet.tsx';

const TITLE = 'Assistant';

const NO_REPLY = fail('not-a-reply', 'Type the reply again, or press ← to change the guess.');

const HELP = [
  'For a game that you play elsewhere. Type your guess, the bulls and the cows that it got, and Enter. b fills in the best guess.',
  '↑ selects an earlier row. Type its new reply, or use ← to change its guess too; d removes it. u undoes any change, and n starts again.',
  'If no secret fits, the rows that could be wrong are marked ?, each with the replies that would mend it.',
  'The rows are kept for next time, and the command that brings them back anywhere is printed when you leave.',
];

/** Opens the sheet as it was left, unless another is asked for. */
export function openAssist(asked?: Situation): ReactElement {
  return <AssistScreen asked={asked} />;
}

function AssistScreen({ asked }: { asked: Situation | undefined }): ReactElement {
  const navigation = useNavigation();
  const [sheet, setSheet] = useKeptSheet(asked);
  const { id, rules, hard, clues } = sheet;
  const situation = { rules, hard, clues };
  const guess = useCodeEntry(rules, 'guess', undefined, { id, moment: sheet });
  const reply = useReplyEntry(guess, undefined, id);
  // Whoever erases a refused reply must not run on into the guess.
  const [wasRefused, setRefused] = useState(false);
  const rows = useWorksheet(sheet, setSheet, guess, () => {
    reply.reset();
    setRefused(false);
  });
  const selected = rows.editing ?? clues.length;
  const consulted = useAnswer(askAdvice, situation);
  const answer = consulted?.ok ? consulted.value : undefined;
  const invitation = assistInvitation(situation);
  const comeBack = clues.length > 0 ? formatCommand(invitation) : undefined;
  useEffect(() => sayOnLeaving('assist', comeBack), [comeBack]);

  const hasFault = guess.mistake !== undefined;
  const isScoring = guess.shown.length === rules.length && guess.cursor === undefined;
  if (isScoring && hasFault && !wasRefused) setRefused(true);
  if (!isScoring && wasRefused) setRefused(false);
  const isEditing = rows.editing !== undefined;
  const hasReply = reply.bulls !== undefined;
  const write = (): unknown => {
    const code = parseGuess(rules, guess.text);
    if (!code.ok || !hasReply) return guess.report(code);
    const given = reply.finish();
    return given && rows.write({ guess: code.value, ...given });
  };
  const erase = (): unknown => {
    if (!isScoring) return guess.erase();
    if (reply.keys !== '' || hasReply) return reply.erase();
    return wasRefused ? guess.report(NO_REPLY) : guess.erase();
  };
  const fillInBest = async (): Promise<void> => {
    const advice = unwrap(consulted ?? (await coach().consult(situation)));
    if (!advice.fits) return;
    guess.reset(advice.hint.best);
    reply.reset();
  };
  const chooseModes = (): void => {
    const reopen = ({ hard, ...chosen }: BullsConfig): ReactElement =>
      openAssist({
        rules: chosen,
        hard: hard ?? false,
        clues: nameVariant(chosen) === nameVariant(rules) ? clues : [],
      });
    // Only the top screen is mounted, and this one must not come back to what was first asked for.
    navigation.replace(openAssist());
    navigation.open(ruleModes({ title: TITLE, isCoached: true }, { ...rules, hard }, reopen));
  };

  const move = (key: string): void => rows.startRow(stepped(selected, key, clues.length + 1));
  const isBlank = clues.length === 0;
  return (
    <Screen
      title={TITLE}
      status={nameVariant({ ...rules, hard })}
      help={HELP}
      invitation={invitation}
      minColumns={sheetWidth(rules)}
      bindings={[
        isScoring
          ? replyKeys(reply, guess)
          : { keys: ['text'], does: 'type', isTyping: true, run: guess.press },
        {
          keys: ['backspace'],
          does: 'erase',
          isTyping: true,
          run: erase,
        },
        { keys: ['enter'], run: write, does: isEditing ? 'change' : 'add' },
        ...cursorKeys(guess),
        !isBlank && { keys: ['up', 'down'], does: 'edit', run: move },
        isEditing && { keys: ['d', 'delete'], does: 'remove', run: () => rows.remove(selected) },
        isEditing && { keys: ['escape'], does: 'cancel', run: () => rows.startRow() },
        !isEditing &&
          answer?.fits !== false && { keys: ['b'], run: fillInBest, does: 'best guess' },
        rows.canUndo && { keys: ['u'], run: rows.undo, does: 'undo' },
        !isBlank && { keys: ['n'], run: rows.clear, does: 'new' },
        { keys: ['m'], run: chooseModes, does: 'modes' },
      ]}
    >
      <Sheet
        situation={situation}
        selected={selected}
        guess={guess}
        reply={reply}
        isScoring={isScoring}
        answer={answer}
      />
    </Screen>
  );
}
