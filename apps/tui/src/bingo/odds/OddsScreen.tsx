import { isDeepStrictEqual } from 'node:util';
import { useDraft } from '@parlour/client/internal/screens';
import type { Result } from '@parlour/engine';
import {
  askAbout,
  bareQuestion,
  describeOdds,
  describeRules,
  formatOf,
  oddsInvitation,
  oddsOf,
  parsePacedQuestion,
  prizesOf,
  USUAL_QUESTION,
  type BingoConfig,
  type Odds,
  type OddsQuestion,
  type PacedQuestion,
} from '@parlour/engine/internal/bingo';
import { list, say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { painterFor } from '../../cli/paint.ts';
import { Screen } from '../../screen/Screen.tsx';
import { useHeight, useSpace } from '../../screen/space.tsx';
import { Chip, Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { cycled } from '../../screen/window.ts';
import { usePicker } from '../patterns/use-picker.ts';
import { AXIS_ROWS, chartLines } from './chart.ts';
import { FIELDS, RULE_FIELDS, stepField, typeField } from './fields.ts';

/** An estimate holds the keys up for a second, so work waits until they have paused. */
const PAUSE_MS = 120;
const TALLEST_CHART = 12;
/** In fewer rows than these, the usual range of calls and the note on skipping are left out. */
const ROWS_WITH_RANGE = 17;

interface Answer {
  readonly question: PacedQuestion;
  readonly odds: Odds;
}

export function openOdds(): ReactElement {
  return <OddsScreen />;
}

function isQuestion(stored: unknown): boolean {
  const parsed = parsePacedQuestion(stored);
  return parsed.ok && isDeepStrictEqual(parsed.value, stored);
}

function OddsScreen(): ReactElement {
  const [question, show] = useDraft('odds/question', USUAL_QUESTION, isQuestion);
  const [field, setField] = useState(0);
  const [typed, setTyped] = useState('');
  const [isUnfolded, setUnfolded] = useState(Boolean(question.skipColumns ?? question.twoCards));
  const fields = isUnfolded ? [...FIELDS, ...RULE_FIELDS] : FIELDS;
  const read = (text: string): Result<PacedQuestion> => typeField(question, fields[field]!, text);
  const asked = typed === '' ? undefined : read(typed);
  const answer = useAnswer(question);
  const [settings, settingRows] = useHeight(1);
  const reopen = (game: BingoConfig): ReactElement => {
    show(askAbout(question, game));
    return openOdds();
  };
  const pick = usePicker(question, reopen, true);

  const move = (key: string): void => {
    setTyped('');
    setField(cycled(field, key, fields.length));
  };
  const unfold = (): void => {
    setTyped('');
    setUnfolded(true);
    setField(FIELDS.length);
  };
  const turn = (key: string): void => {
    setTyped('');
    show(stepField(question, fields[field]!, key === 'up' ? 1 : -1));
  };
  const type = (key: string): void => {
    const text = key === 'backspace' ? typed.slice(0, -1) : typed + (key === 'space' ? ' ' : key);
    const next = read(text);
    if (next.ok) show(next.value);
    setTyped(text);
  };
  const format = formatOf(question).name;
  const values = {
    tickets: t('screen.bingo.tickets', { count: question.tickets }),
    format: say(format),
    pattern: say(prizesOf(question)[0]!.name),
    balls: t('terminal.odds.by-ball', { ball: question.balls }),
    seconds: t('terminal.odds.pace', { seconds: question.seconds }),
    skipColumns: question.skipColumns
      ? t('terminal.odds.columns-skipped')
      : t('terminal.odds.columns-all'),
    cardsEach: question.cardsEach
      ? t('terminal.odds.two-cards', { count: question.cardsEach })
      : t('terminal.odds.one-card'),
  };
  return (
    <Screen
      title={t('screen.odds.title')}
      status={
        !answer || !isDeepStrictEqual(answer.question, question)
          ? t('terminal.odds.status.working')
          : answer.odds.exact
            ? t('terminal.odds.status.exact', { format })
            : t('terminal.odds.status.estimate', { format })
      }
      bindings={[
        { keys: ['left', 'right', 'tab'], does: t('terminal.odds.key.choose'), run: move },
        { keys: ['up', 'down'], does: t('terminal.odds.key.change'), run: turn },
        {
          keys: [...'0123456789,.', 'space', 'backspace'],
          label: '0-9',
          does: t('terminal.odds.key.type'),
          run: type,
        },
        pick,
        !isUnfolded && { keys: ['r'], does: t('terminal.odds.key.rules'), run: unfold },
      ]}
      help={[
        t('terminal.odds.help.settings', { modes: 'm' }),
        t('terminal.odds.help.rules', { key: 'r' }),
        t('terminal.odds.help.bars'),
        t('terminal.odds.help.figures'),
      ]}
      invitation={oddsInvitation(question)}
    >
      <Box ref={settings} flexShrink={0} flexWrap="wrap" justifyContent="center">
        {fields.map((name, index) =>
          index === field ? (
            <Chip key={name} colour={COLOUR.accent}>
              {values[name]}
            </Chip>
          ) : (
            <Text key={name} bold>{` ${values[name]} `}</Text>
          ),
        )}
      </Box>
      {asked?.ok === false ? (
        <Box marginY={1}>
          <Prose color={COLOUR.bad}>{say(asked.problem)}</Prose>
        </Box>
      ) : (
        answer && <Findings {...answer} above={settingRows} />
      )}
    </Screen>
  );
}

/** The latest answer, which is to an earlier question while the new one is being worked out. */
function useAnswer(asked: PacedQuestion): Answer | undefined {
  const { seconds } = asked;
  const key = JSON.stringify(bareQuestion(asked));
  const [answer, setAnswer] = useState<{ question: OddsQuestion; odds: Odds }>();
  useEffect(() => {
    const question = JSON.parse(key) as OddsQuestion;
    const timer = setTimeout(() => setAnswer({ question, odds: oddsOf(question) }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return answer && { ...answer, question: { ...answer.question, seconds } };
}

function Findings({ question, odds, above }: Answer & { above: number }): ReactElement {
  const space = useSpace();
  const { length, range, chance, ties, estimate } = describeOdds(question, odds);
  const isRoomy = space.rows >= ROWS_WITH_RANGE;
  // The settings say all there is to say of two cards.
  const notes = [isRoomy && describeRules({ ...question, twoCards: false }), estimate];
  const [words, wordRows] = useHeight(3);
  const columns = space.columns - 2;
  // The chart's title and a gap on each side of the words take three rows.
  const rows = Math.min(TALLEST_CHART, space.rows - above - wordRows - AXIS_ROWS - 3);
  const spec = { ...odds, secondsPerCall: question.seconds, columns, rows };
  return (
    <Box width={columns} flexDirection="column">
      <Box ref={words} flexDirection="column" marginY={1}>
        <Prose bold>{say(length)}</Prose>
        {isRoomy && <Prose>{say(range)}</Prose>}
        <Prose>{say(list([chance, ties], ' '))}</Prose>
        {notes.some(Boolean) && <Prose color={COLOUR.muted}>{say(list(notes, ' '))}</Prose>}
      </Box>
      {rows > 0 && (
        <>
          <Text color={COLOUR.muted}>{t('terminal.odds.chart.title')}</Text>
          <Text>{chartLines(spec, painterFor(process.stdout)).join('\n')}</Text>
        </>
      )}
    </Box>
  );
}
