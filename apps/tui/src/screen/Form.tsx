import { useDraft } from '@parlour/client/internal/screens';
import { fieldsOf, type Result } from '@parlour/engine';
import { say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { useNavigation } from './navigation.ts';
import { Screen } from './Screen.tsx';
import { useSpace } from './space.tsx';
import { Prose, Tab } from './text.tsx';
import { COLOUR } from './theme.ts';
import { stepped } from './window.ts';

export interface Field {
  readonly name: string;
  readonly label: string;
  /** Each answer, with a line that explains it. */
  readonly choices: Readonly<Record<string, string>>;
  /** What the player reads in place of an answer that is an id. */
  readonly names?: Readonly<Record<string, string>>;
}

export type Answers = Readonly<Record<string, string>>;

interface Props<Value> {
  readonly title: string;
  readonly status?: string;
  /** What the footer says that Enter does. */
  readonly verb?: string;
  readonly initial: Answers;
  /** The questions, which may depend on the answers so far. */
  readonly fields: (answers: Answers) => readonly Field[];
  readonly parse: (answers: Answers) => Result<Value>;
  /** Gives the screen that takes the place of the one that opened the form. */
  readonly open: (value: Value, answers: Answers) => ReactElement | Promise<ReactElement>;
}

const LEAST_WIDTH = 58;
const LEAST_LABEL_WIDTH = 13;
/** The columns of the pointer before a label, and those of a tab's two ends. */
const POINTER = 2;
const TAB_ENDS = 2;

/** The rows below the fields: a gap, and two for an explanation or a problem. */
const OTHER_ROWS = 5;

const MOST_CHOICES = 10;
const MOST_NEIGHBOURS = 8;

export function Form<Value>(props: Props<Value>): ReactElement {
  const { title, initial, fields, parse, open } = props;
  const { status = t('terminal.ui.modes'), verb = t('terminal.key.start') } = props;
  const { columns } = useSpace();
  const navigation = useNavigation();
  // Choices that were made against other settings would hide the present ones.
  const from = JSON.stringify(initial);
  const [draft, keep] = useDraft(
    `form/${Object.keys(initial).join('-')}`,
    { from, answers: initial },
    (stored) => fieldsOf(stored).from === from,
  );
  const answers = { ...initial, ...draft.answers };
  const setAnswers = (chosen: Answers): void => keep({ from, answers: chosen });
  const [selected, setSelected] = useState(0);
  const shown = fields(answers);
  const { name, choices } = shown[selected] ?? shown.at(-1)!;
  const parsed = parse(answers);
  const labelWidth = Math.max(LEAST_LABEL_WIDTH, ...shown.map(({ label }) => label.length + 1));
  const widest = Math.max(...shown.map((field) => widthOf(field, nearby(field, answers))));
  const width = Math.min(columns, Math.max(LEAST_WIDTH, POINTER + labelWidth + widest));

  const move = (key: string): void => setSelected(stepped(selected, key, shown.length));
  const change = (key: string): void => {
    const names = Object.keys(choices);
    const next = names.indexOf(answers[name]!) + (key === 'left' ? -1 : 1);
    setAnswers({ ...answers, [name]: names.at(next % names.length)! });
  };
  const start = async (value: Value): Promise<void> => {
    navigation.replaceOpener(await open(value, answers));
    setAnswers(initial);
  };
  return (
    <Screen
      title={title}
      status={status}
      help={shown.map(explain)}
      bindings={[
        { keys: ['up', 'down'], does: t('terminal.key.choose'), run: move },
        { keys: ['left', 'right', 'space'], does: t('terminal.key.change'), run: change },
        parsed.ok && { keys: ['enter'], does: verb, run: () => start(parsed.value) },
      ]}
    >
      <Box width={width} paddingTop={1} flexDirection="column" gap={1}>
        <Fields fields={shown} {...{ answers, selected, labelWidth }} />
        <Box paddingLeft={2}>
          <Prose color={parsed.ok ? COLOUR.muted : COLOUR.bad}>
            {parsed.ok ? choices[answers[name]!] : say(parsed.problem)}
          </Prose>
        </Box>
      </Box>
    </Screen>
  );
}

interface FieldsProps {
  readonly fields: readonly Field[];
  readonly answers: Answers;
  readonly selected: number;
  readonly labelWidth: number;
}

function Fields({ fields, answers, selected, labelWidth }: FieldsProps): ReactElement {
  const { columns, rows } = useSpace();
  const isRoomy = rows >= 2 * fields.length + OTHER_ROWS;
  return (
    <Box flexDirection="column" gap={isRoomy ? 1 : 0}>
      {fields.map((field, index) => {
        const { name, label } = field;
        const isSelected = index === selected;
        const colour = isSelected ? COLOUR.accent : COLOUR.slate;
        const answer = answers[name]!;
        return (
          <Text key={name}>
            <Text color={isSelected ? COLOUR.accent : undefined} bold={isSelected}>
              {`${isSelected ? '▸' : ' '} ${label.padEnd(labelWidth)}`}
            </Text>
            {nearby(field, answers, columns - POINTER - labelWidth).map((choice) => (
              <Tab
                key={choice}
                name={choice}
                label={nameOf(field, choice)}
                chosen={answer}
                colour={colour}
              />
            ))}
          </Text>
        );
      })}
    </Box>
  );
}

/** The choices that fit on a line: all of them, or else the answer and its neighbours. */
function nearby(field: Field, answers: Answers, width = Infinity): readonly string[] {
  const choices = Object.keys(field.choices);
  if (choices.length <= MOST_CHOICES && widthOf(field, choices) <= width) return choices;
  const at = choices.indexOf(answers[field.name]!);
  const around = (count: number): string[] =>
    Array.from({ length: count }, (_, step) => {
      const before = Math.min(2, (count - 1) >> 1);
      return choices.at((at + step - before) % choices.length)!;
    });
  let count = Math.min(MOST_NEIGHBOURS, choices.length);
  while (count > 1 && widthOf(field, around(count)) > width) count--;
  return around(count);
}

function widthOf(field: Field, choices: readonly string[]): number {
  return choices.reduce((sum, choice) => sum + nameOf(field, choice).length + TAB_ENDS, 0);
}

function nameOf({ names }: Field, choice: string): string {
  return names?.[choice] ?? choice;
}

function explain(field: Field): string {
  const { label, choices } = field;
  const lines = Object.entries(choices).map(([name, text]) => `${nameOf(field, name)}: ${text}`);
  const shown = lines.length > MOST_CHOICES ? [lines[0], '…', ...lines.slice(-2)] : lines;
  return [label, ...shown].join('\n');
}
