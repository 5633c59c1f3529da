import { isDeepStrictEqual } from 'node:util';
import {
  SHEET,
  useAnswer,
  useCodeEntry,
  useKeptSheet,
  useReplyEntry,
  useWorksheet,
} from '@parlour/client/internal/bulls-and-cows';
import { fail, unwrap } from '@parlour/engine';
import {
  loadWordsFor,
  nameVariant,
  parseGuess,
  type BullsConfig,
} from '@parlour/engine/internal/bulls-and-cows';
import { formatCommand } from '@parlour/engine/internal/shared';
import { assistInvitation, type Situation } from '@parlour/engine/internal/solver';
import { phrase, say, t } from '@parlour/messages';
import { useEffect, useState, type ReactElement } from 'react';
import { sayOnLeaving } from '../../screen/farewell.ts';
import { useNavigation } from '../../screen/navigation.ts';
import { Screen } from '../../screen/Screen.tsx';
import { stepped } from '../../screen/window.ts';
import { drafts } from '../../storage/drafts.ts';
import { askAdvice } from '../coach/hooks.ts';
import { coach } from '../coach/remote.ts';
import { coloursKey } from '../colours/ask.tsx';
import { cursorKeys, replyKeys, symbolKeys } from '../controls.ts';
import { ruleModes } from '../modes.tsx';
import { Sheet, sheetWidth } from './Sheet.tsx';

const NO_REPLY = fail('not-a-reply', phrase('terminal.assist.no-reply'));

const HELP = [
  phrase('terminal.assist.help.typing', { best: 'b' }),
  phrase('terminal.assist.help.editing', { remove: 'd', undo: 'u', clear: 'n' }),
  phrase('terminal.assist.help.suspects'),
  phrase('terminal.assist.help.kept'),
];

/** Opens the sheet as it was left, unless another is asked for. */
export async function openAssist(asked?: Situation): Promise<ReactElement> {
  await loadWordsFor([asked, drafts.get(SHEET)]);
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

  const title = t('screen.assist.title');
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
    const reopen = ({ hard, ...chosen }: BullsConfig): Promise<ReactElement> =>
      openAssist({
        rules: chosen,
        hard: hard ?? false,
        clues: isDeepStrictEqual(chosen, rules) ? clues : [],
      });
    // Only the top screen is mounted, and this one must not come back to what was first asked for.
    navigation.replace(<AssistScreen asked={undefined} />);
    navigation.open(ruleModes({ title, isCoached: true }, { ...rules, hard }, reopen));
  };

  const typing = symbolKeys(guess);
  const counting = replyKeys(reply, guess);
  // The last colour's first letter fills the guess, and the rest of its name follows.
  const isNaming = guess.colours !== undefined && reply.keys === '';
  const scoring = !isNaming
    ? counting
    : { ...typing, run: (key: string) => (/\p{L}/u.test(key) ? typing : counting).run(key) };

  const move = (key: string): void => rows.startRow(stepped(selected, key, clues.length + 1));
  const isBlank = clues.length === 0;
  return (
    <Screen
      title={title}
      status={say(nameVariant({ ...rules, hard }))}
      help={HELP.map(say)}
      invitation={invitation}
      minColumns={sheetWidth(rules)}
      bindings={[
        isScoring ? scoring : typing,
        {
          keys: ['backspace'],
          does: t('terminal.key.erase'),
          isTyping: true,
          run: erase,
        },
        {
          keys: ['enter'],
          run: write,
          does: isEditing ? t('terminal.key.change') : t('terminal.assist.key.add'),
        },
        ...cursorKeys(guess),
        !isBlank && { keys: ['up', 'down'], does: t('terminal.assist.key.edit'), run: move },
        isEditing && {
          keys: ['d', 'delete'],
          does: t('terminal.assist.key.remove'),
          run: () => rows.remove(selected),
        },
        isEditing && {
          keys: ['escape'],
          does: t('terminal.key.cancel'),
          run: () => rows.startRow(),
        },
        !isEditing &&
          answer?.fits !== false && {
            keys: ['b'],
            run: fillInBest,
            does: t('screen.coach.next-best-guess'),
          },
        rows.canUndo && { keys: ['u'], run: rows.undo, does: t('terminal.assist.key.undo') },
        !isBlank && { keys: ['n'], run: rows.clear, does: t('terminal.assist.key.new') },
        { keys: ['m'], run: chooseModes, does: t('terminal.bulls.key.modes') },
        coloursKey(guess, navigation),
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
