import {
  clearRows,
  removeRow,
  undoChange,
  writeRow,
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
import { Paragraphs } from '../../screen/Prose.tsx';
import { Screen } from '../../screen/Screen.tsx';
import { stepped } from '../../screen/window.ts';
import { useCoach } from '../coach/hooks.ts';
import { coach } from '../coach/remote.ts';
import { useCodeEntry } from '../code-entry.ts';
import { ruleModes } from '../modes.tsx';
import { useReplyEntry } from '../ReplyEntry.tsx';
import { Sheet, sheetWidth } from './Sheet.tsx';

const TITLE = 'Assistant';

const HELP = [
  'For a game that you play elsewhere. Type your guess, the bulls and the cows that it got, and Enter. b fills in the best guess.',
  '↑ selects an earlier row. Type its new reply, or use Backspace to change its guess too; d removes it. u undoes any change, and n starts again.',
  'If no secret fits, the rows that could be wrong are marked ?, each with the replies that would mend it.',
  'Nothing is saved here, but the command that brings these clues back is printed when you leave.',
];

/** The assistant, on these clues or on none. */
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
  const [selected, setSelected] = useState(clues.length);
  const guess = useCodeEntry(rules);
  const reply = useReplyEntry(rules);
  const consulted = useCoach('consult', { rules, hard, clues });
  const answer = consulted?.ok ? consulted.value : undefined;
  const invitation = assistInvitation({ rules, hard, clues });
  const comeBack = clues.length > 0 ? formatCommand(invitation) : undefined;
  useEffect(() => sayOnLeaving('assist', comeBack), [comeBack]);

  const isScoring = guess.typed.length === rules.length;
  const isEditing = selected < clues.length;
  const select = (row: number, rows = clues): void => {
    setSelected(row);
    guess.reset(rows[row]?.guess);
    reply.reset();
  };
  const change = (next: Worksheet): void => {
    setSheet(next);
    select(next.clues.length, next.clues);
  };
  const write = (): void => {
    const code = parseGuess(rules, guess.typed);
    if (!code.ok) return guess.report(code);
    if (reply.counts.length === 0) return guess.report();
    const given = reply.take();
    const written = given.ok
      ? writeRow(sheet, { guess: code.value, ...given.value }, selected)
      : given;
    if (written.ok) change(written.value);
    else guess.report(written);
  };
  const fillInBest = async (): Promise<void> => {
    const advice = unwrap(consulted ?? (await coach().consult({ rules, hard, clues })));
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
    navigation.replace(openAssist({ rules, hard, clues }));
    navigation.open(ruleModes({ title: TITLE, isCoached: true }, { ...rules, hard }, reopen));
  };

  const move = (key: string): void => select(stepped(selected, key, clues.length + 1));
  const isBlank = clues.length === 0;
  return (
    <Screen
      title={TITLE}
      status={nameVariant({ ...rules, hard })}
      help={<Paragraphs>{HELP}</Paragraphs>}
      invitation={invitation}
      minColumns={sheetWidth(rules)}
      bindings={[
        reply.letters,
        {
          keys: ['text'],
          run: (key) => (isScoring ? guess.report(reply.type(key)) : guess.type(key)),
        },
        { keys: ['backspace'], run: reply.counts.length > 0 ? reply.erase : guess.erase },
        {
          keys: ['enter'],
          run: write,
          ...((isEditing || isBlank) && { does: isEditing ? 'change' : 'add' }),
        },
        !isBlank && { keys: ['up', 'down'], label: '↑↓', does: 'edit', run: move },
        isEditing && {
          keys: ['d', 'delete'],
          does: 'remove',
          run: () => change(removeRow(sheet, selected)),
        },
        isEditing && { keys: ['escape'], does: 'cancel', run: () => select(clues.length) },
        !isEditing && {
          keys: ['b'],
          run: fillInBest,
          ...(answer?.fits !== false && { does: 'best guess' }),
        },
        {
          keys: ['u'],
          run: () => change(undoChange(sheet)),
          ...((!isBlank || sheet.before) && { does: 'undo' }),
        },
        !isBlank && {
          keys: ['n'],
          run: () => change(clearRows(sheet)),
          ...(!isEditing && { does: 'new' }),
        },
        { keys: ['m'], run: chooseModes, ...(isBlank && { does: 'modes' }) },
      ]}
    >
      <Sheet {...{ rules, clues, selected, guess, reply, answer }} />
    </Screen>
  );
}
