import { useDraft } from '@parlour/client/internal/screens';
import { ProblemError } from '@parlour/engine';
import { printable } from '@parlour/engine/internal/shared';
import { say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Frame } from './Frame.tsx';
import { typingKeys, type Binding } from './keys.tsx';
import { useNavigation, type Navigation } from './navigation.ts';
import { typed } from './text-edit.ts';
import { Prose } from './text.tsx';
import { COLOUR } from './theme.ts';

const WIDTH = 56;

interface Wording {
  readonly title: string;
  readonly question: string;
  readonly hint?: string | undefined;
  /** What must be in sight to answer. */
  readonly above?: ReactNode;
}

export interface Question extends Wording {
  readonly initial?: string | undefined;
  /** Names the draft that keeps a half-typed answer, until it is given or cancelled. */
  readonly draft?: string | undefined;
  /** The answer if nothing is typed. */
  readonly suggestion?: string | undefined;
  readonly keepsSpaces?: boolean | undefined;
  /** Lines to show under the answer so far. */
  readonly preview?: ((answer: string) => readonly string[]) | undefined;
  readonly bindings?: readonly Binding[];
}

interface AskProps extends Question {
  /** Acts on the answer and moves on. A `ProblemError` is shown under the answer instead. */
  readonly submit: (answer: string, navigation: Navigation) => unknown;
}

/** Asks for a line of text. Every character is text here, so it has no help and no `q`. */
export function Ask(props: AskProps): ReactElement {
  const { title, initial = '', suggestion = '', bindings = [], submit } = props;
  const navigation = useNavigation();
  const [text, setText] = useDraft(props.draft, initial);
  const [problem, setProblem] = useState<string>();
  const edit = (edited: string): void => {
    setText(edited);
    setProblem(undefined);
  };
  const finish = async (): Promise<void> => {
    try {
      await submit((props.keepsSpaces ? text : text.trim()) || suggestion, navigation);
      setText(initial);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      setProblem(say(error));
    }
  };
  const cancel = (): void => {
    setText(initial);
    navigation.back();
  };
  const runAll = (keys: readonly string[]): void =>
    edit(typed({ text, at: text.length }, keys).text);
  const keys: Binding[] = [
    { keys: ['enter'], does: t('terminal.key.done'), run: finish },
    ...bindings,
    { keys: ['escape'], does: t('terminal.key.cancel'), run: cancel },
    ...typingKeys(text, edit).map((key) => (key.keys.includes('text') ? { ...key, runAll } : key)),
  ];
  return (
    <Frame title={title} bindings={keys}>
      <Dialog {...props}>
        <Box borderStyle="round" borderColor={problem ? COLOUR.bad : COLOUR.accent} paddingX={1}>
          <Text wrap="truncate-start">
            {printable(text)}
            <Text color={COLOUR.accent}>▏</Text>
            {text === '' && <Text color={COLOUR.muted}>{suggestion}</Text>}
          </Text>
        </Box>
        {props.preview?.(text).map((line) => (
          <Prose key={line}>{line}</Prose>
        ))}
        {problem !== undefined && <Prose color={COLOUR.bad}>{problem}</Prose>}
      </Dialog>
    </Frame>
  );
}

/** Asks before something that cannot be taken back. Only `y` agrees, which no clicker sends. */
export function Confirm(props: Wording & { onYes: () => unknown }): ReactElement {
  const { back } = useNavigation();
  const agree = async (): Promise<void> => {
    await props.onYes();
    back();
  };
  const keys = [
    { keys: ['y'], does: t('terminal.key.yes'), run: agree },
    { keys: ['n', 'escape'], does: t('terminal.key.no'), run: back },
  ];
  return (
    <Frame title={props.title} bindings={keys}>
      <Dialog {...props} />
    </Frame>
  );
}

function Dialog({
  above,
  question,
  hint,
  children,
}: Wording & { children?: ReactNode }): ReactElement {
  return (
    <Box width={WIDTH} flexGrow={1} flexDirection="column" justifyContent="center">
      {/* Centred on half a row, text rounds up the screen and a box down, unless they move as one. */}
      <Box flexDirection="column">
        {above && <Box marginBottom={1}>{above}</Box>}
        <Prose bold>{question}</Prose>
        {children}
        {hint !== undefined && <Prose color={COLOUR.muted}>{hint}</Prose>}
      </Box>
    </Box>
  );
}
