import { prizesOf, type BingoConfig } from '@parlour/engine/bingo/config';
import { FORMATS, type Format } from '@parlour/engine/bingo/formats';
import { prizeChances } from '@parlour/engine/bingo/odds/words';
import { patternsOf } from '@parlour/engine/bingo/pattern-library';
import type { Pattern } from '@parlour/engine/bingo/patterns';
import { lowerTitle } from '@parlour/engine/bingo/words';
import { counted, listed } from '@parlour/engine/words';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { Chip } from '../../screen/Chip.tsx';
import { useNavigation } from '../../screen/navigation.ts';
import { Paragraphs } from '../../screen/Prose.tsx';
import { useRoom } from '../../screen/room.tsx';
import { Screen } from '../../screen/Screen.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { Editor } from './Editor.tsx';
import { PatternPicture } from './PatternPicture.tsx';

const USUAL = 'usual';
const WIDEST = 80;
/** The rows that the formats above the gallery and the words below it take. */
const OTHER_ROWS = 5;

interface Props {
  readonly game: BingoConfig;
  readonly needsPattern: boolean;
  /** Gives the screen that takes the place of the one that opened the picker. */
  readonly open: (game: BingoConfig) => ReactElement | Promise<ReactElement>;
}

/** Chooses a format, a pattern and a number of balls, from pictures. */
export function Picker({ game, needsPattern, open }: Props): ReactElement {
  const navigation = useNavigation();
  const [format, setFormat] = useState(FORMATS[game.format]);
  const [balls, setBalls] = useState(game.balls);
  const [id, setId] = useState(game.pattern ?? USUAL);
  const [isEditing, setEditing] = useState(false);
  const choices = choicesOf(format, game, needsPattern);
  const selected = Math.max(
    0,
    choices.findIndex((choice) => choice.id === id),
  );
  const chosen = choices[selected]!;
  const across = Math.floor(Math.min(useRoom().columns, WIDEST) / tileWidth(format));

  const gameFor = (pattern: string): BingoConfig => ({
    format: format.id,
    balls,
    ...(pattern !== USUAL && { pattern }),
  });
  const pick = async (pattern: string): Promise<void> => {
    const screen = await open(gameFor(pattern));
    navigation.back();
    navigation.replace(screen);
  };
  const move = (key: string): void => {
    const step = { left: -1, right: 1, up: -across, down: across }[key]!;
    if (selected + step >= 0) setId(choices[Math.min(selected + step, choices.length - 1)]!.id);
  };
  const nextFormat = (): void => {
    const formats = Object.values(FORMATS);
    const next = formats[(formats.indexOf(format) + 1) % formats.length]!;
    setFormat(next);
    setBalls(next.usualDraw);
  };
  const changeBalls = (key: string): void =>
    setBalls(Math.max(1, Math.min(format.balls, balls + (key === '-' ? -1 : 1))));

  if (isEditing) {
    const start = chosen.id === USUAL ? 0 : chosen.alternatives[0]!;
    return (
      <Editor {...{ format, balls, start }} onDone={pick} onCancel={() => setEditing(false)} />
    );
  }
  const chance = chosen.id === USUAL ? undefined : prizeChances(gameFor(chosen.id))[chosen.id];
  const ways =
    chance && chosen.alternatives.length > 1 ? ` (${chosen.alternatives.length} ways)` : '';
  return (
    <Screen
      title="Format and pattern"
      status={format.title}
      bindings={[
        { keys: ['enter', 'space'], does: 'pick', run: () => pick(chosen.id) },
        { keys: ['left', 'right', 'up', 'down'], run: move },
        { keys: ['tab', 'f'], does: 'format', run: nextFormat },
        { keys: ['+', '=', '-'], label: '+-', does: 'balls', run: changeBalls },
        { keys: ['e'], does: 'draw your own', run: () => setEditing(true) },
      ]}
      help={<PickerHelp />}
    >
      <Box gap={1} marginBottom={1}>
        {Object.keys(FORMATS).map((other) =>
          other === format.id ? (
            <Chip key={other} colour={COLOUR.accent}>
              {other}
            </Chip>
          ) : (
            <Text key={other} color={COLOUR.muted}>{` ${other} `}</Text>
          ),
        )}
      </Box>
      <Gallery {...{ format, choices, selected, across }} />
      <Text bold>{`${chosen.title}: ${chosen.description}${ways}`}</Text>
      <Text color={COLOUR.muted}>
        {`←↑↓→ ${selected + 1} of ${choices.length} · ${counted(balls, 'ball')}${chance ? ` · one ticket's chance: ${chance}` : ''}`}
      </Text>
    </Screen>
  );
}

/** The usual prizes as one choice, the game's own pattern if it has one, and the library. */
function choicesOf(format: Format, game: BingoConfig, needsPattern: boolean): Pattern[] {
  const library = patternsOf(format);
  const usual = {
    id: USUAL,
    title: 'Usual prizes',
    description: listed(format.prizes.map(({ title }) => lowerTitle(title))),
    alternatives: format.prizes.map(({ pattern }) => pattern.alternatives[0]!),
  };
  const playing = game.format === format.id ? prizesOf(game).map(({ pattern }) => pattern) : [];
  const own = playing.filter(({ id }) => library.every((known) => known.id !== id));
  return [...(needsPattern ? [] : [usual]), ...own, ...library];
}

function tileWidth({ columns }: Format): number {
  return Math.max(15, 2 * columns.length + 2);
}

function Gallery(props: {
  format: Format;
  choices: readonly Pattern[];
  selected: number;
  across: number;
}): ReactElement {
  const { format, choices, selected, across } = props;
  const down = Math.max(1, Math.floor((useRoom().rows - OTHER_ROWS + 1) / (format.rows + 2)));
  const first = selected - (selected % (across * down));
  return (
    <Box
      flexGrow={1}
      width={across * tileWidth(format)}
      flexWrap="wrap"
      alignItems="flex-start"
      rowGap={1}
    >
      {choices.slice(first, first + across * down).map(({ id, title, alternatives }, index) => {
        const isSelected = first + index === selected;
        return (
          <Box key={id} width={tileWidth(format)} flexDirection="column" alignItems="center">
            <PatternPicture
              {...{ format, alternatives }}
              moving={isSelected}
              colour={isSelected ? COLOUR.accent : COLOUR.muted}
            />
            {isSelected ? <Chip colour={COLOUR.accent}>{title}</Chip> : <Text>{title}</Text>}
          </Box>
        );
      })}
    </Box>
  );
}

function PickerHelp(): ReactElement {
  return (
    <Paragraphs>
      {[
        'The arrow keys choose a pattern, and its picture shows each way to win in turn. + and − change the number of balls, and e opens the pattern in an editor. Tab changes the format:',
        Object.values(FORMATS)
          .map(({ id, title, description }) => `${id.padEnd(11)}${title}, ${description}`)
          .join('\n'),
      ]}
    </Paragraphs>
  );
}
