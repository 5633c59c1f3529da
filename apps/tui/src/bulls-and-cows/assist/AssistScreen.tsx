import {
  useAnswer,
  useCodeEntry,
  useReplyEntry,
  useWorksheet,
  type Worksheet,
} from '@parlour/client/internal/bulls-and-cows';
import { unwrap } from '@parlour/engine';
import {
  nameVariant,
  parseGuess,
  RULE_SETS,
  type BullsConfig,
} from '@parlour/engine/internal/bulls-and-cows';
import { formatCommand } from '@parlour/engine/internal/shared';
import { assistInvitation, type Situation } from '@parlour/engine/internal/solver';
import { useEffect, useState, type ReactElement } from 'react';
import { sayOnLeaving } from '../../screen/farewell.ts';
import { useNavigation } from '../../screen/navigation.ts';
import { Screen } from '../../screen/Screen.tsx';
import { stepped } from '../../screen/window.ts';
import { askAdvice } from '../coach/hooks.ts';
import { coach } from '../coach/remote.ts';
import { replyKeys } from '../controls.ts';
import { ruleModes } from '../modes.tsx';
import { Sheet, sheetWidth } from './Sheet.tsx';

const TITLE = 'Assistant';

const HELP = [
  'For a game that you play elsewhere. Type your guess, the bulls and the cows that it got, and Enter. b fills in the best guess.',
  '↑ selects an earlier row. Type its new reply, or use Backspace to change its guess too; d removes it. u undoes any change, and n starts again.',
  'If no secret fits, the rows that could be wrong are marked ?, each with the replies that would mend it.',
  'Nothing is saved here, but the command that brings these clues back is printed when you leave.',
];

export function openAssist(
  start: Situation = { rules: RULE_SETS.classic, hard: false, clues: [] },
): ReactElement {
  return <AssistScreen start={start} />;
}

function AssistScreen({ start }: { start: Situation }): ReactElement {
  const navigation = useNavigation();
  const { rules, hard } = start;
  const [sheet, setSheet] = useState<Worksheet>({ clues: start.clues });
  const { clues } = sheet;
  const situation = { rules, hard, clues };
  const guess = useCodeEntry(rules);
  const reply = useReplyEntry(guess);
  const rows = useWorksheet(sheet, setSheet, guess, reply.reset);
  const selected = rows.editing ?? clues.length;
  const consulted = useAnswer(askAdvice, situation);
  const answer = consulted?.ok ? consulted.value : undefined;
  const invitation = assistInvitation(situation);
  const comeBack = clues.length > 0 ? formatCommand(invitation) : undefined;
  useEffect(() => sayOnLeaving('assist', comeBack), [comeBack]);

  const isScoring = guess.shown.length === rules.length;
  const isEditing = rows.editing !== undefined;
  const hasReply = reply.bulls !== undefined;
  const write = (): unknown => {
    const code = parseGuess(rules, guess.text);
    if (!code.ok || !hasReply) return guess.report(code);
    const given = reply.finish();
    return given && rows.write({ guess: code.value, ...given });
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
    // Only the top screen is mounted, so the clues wait in the props of the one below.
    navigation.replace(openAssist(situation));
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
          run: hasReply ? reply.erase : guess.erase,
        },
        { keys: ['enter'], run: write, does: isEditing ? 'change' : 'add' },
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
        answer={answer}
      />
    </Screen>
  );
}
