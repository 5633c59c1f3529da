import { useDraft } from '@parlour/client/internal/screens';
import { fieldsOf, type Result } from '@parlour/engine';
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

const WIDTH = 58;
const LABEL_WIDTH = 13;

/** The rows below the fields: a gap, and two for an explanation or a problem. */
const OTHER_ROWS = 5;

const MOST_CHOICES = 10;

export function Form<Value>(props: Props<Value>): ReactElement {
  const { title, status = 'Modes', verb = 'start', initial, fields, parse, open } = props;
  const navigation = useNavigation();
  // Choices that were made against other settings would hide the present ones.
  const from = JSON.stringify(initial);
  const [draft, keep] = useDraft(
    `form/${title}/${status}`,
    { from, answers: initial },
    (stored) => fieldsOf(stored).from === from,
  );
  const answers = { ...initial, ...draft.answers };
  const setAnswers = (chosen: Answers): void => keep({ from, answers: chosen });
  const [selected, setSelected] = useState(0);
  const shown = fields(answers);
  const { name, choices } = shown[selected] ?? shown.at(-1)!;
  const parsed = parse(answers);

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
        { keys: ['up', 'down'], does: 'choose', run: move },
        { keys: ['left', 'right', 'space'], does: 'change', run: change },
        parsed.ok && { keys: ['enter'], does: verb, run: () => start(parsed.value) },
      ]}
    >
      <Box width={WIDTH} paddingTop={1} flexDirection="column" gap={1}>
        <Fields fields={shown} answers={answers} selected={selected} />
        <Box paddingLeft={2}>
          <Prose color={parsed.ok ? COLOUR.muted : COLOUR.bad}>
            {parsed.ok ? choices[answers[name]!] : parsed.problem.message}
          </Prose>
        </Box>
      </Box>
    </Screen>
  );
}

type FieldsProps = { fields: readonly Field[]; answers: Answers; selected: number };

function Fields({ fields, answers, selected }: FieldsProps): ReactElement {
  const isRoomy = useSpace().rows >= 2 * fields.length + OTHER_ROWS;
  return (
    <Box flexDirection="column" gap={isRoomy ? 1 : 0}>
      {fields.map(({ name, label, choices }, index) => {
        const isSelected = index === selected;
        const colour = isSelected ? COLOUR.accent : COLOUR.slate;
        const answer = answers[name]!;
        return (
          <Text key={name}>
            <Text color={isSelected ? COLOUR.accent : undefined} bold={isSelected}>
              {`${isSelected ? '▸' : ' '} ${label.padEnd(LABEL_WIDTH)}`}
            </Text>
            {nearby(Object.keys(choices), answer).map((choice) => (
              <Tab key={choice} name={choice} chosen={answer} colour={colour} />
            ))}
          </Text>
        );
      })}
    </Box>
  );
}

/** The choices that fit on a line: all of them, or else the answer and its neighbours. */
function nearby(choices: readonly string[], answer: string): readonly string[] {
  if (choices.length <= MOST_CHOICES) return choices;
  const at = choices.indexOf(answer);
  return [-2, -1, 0, 1, 2, 3, 4, 5].map((step) => choices.at((at + step) % choices.length)!);
}

function explain({ label, choices }: Field): string {
  const lines = Object.entries(choices).map(([name, text]) => `${name}: ${text}`);
  const shown = lines.length > MOST_CHOICES ? [lines[0], '…', ...lines.slice(-2)] : lines;
  return [label, ...shown].join('\n');
}
