import { BLANK_DRAWING, readDrawing } from '@parlour/client/internal/bingo';
import {
  FORMATS,
  lowerTitle,
  patternsOf,
  prizeChances,
  prizesOf,
  type BingoConfig,
  type Format,
  type Pattern,
} from '@parlour/engine/internal/bingo';
import { counted, listed } from '@parlour/engine/internal/shared';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { useNavigation } from '../../screen/navigation.ts';
import { Screen } from '../../screen/Screen.tsx';
import { useSpace } from '../../screen/space.tsx';
import { Chip, Tab } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { Editor } from './Editor.tsx';
import { PatternPicture } from './PatternPicture.tsx';

const USUAL = 'usual';

interface Props {
  /** Without `balls` the draw has no set length, so there is none to change and no chance to give. */
  readonly game: Omit<BingoConfig, 'balls'> & { readonly balls?: number };
  readonly needsPattern: boolean;
  /** Gives the screen that takes the place of the one that opened the picker. */
  readonly open: (game: BingoConfig) => ReactElement | Promise<ReactElement>;
}

const WIDEST = 80;
/** The rows that the formats above the gallery and the words below it take. */
const OTHER_ROWS = 5;

export function Picker({ game, needsPattern, open }: Props): ReactElement {
  const navigation = useNavigation();
  const [format, setFormat] = useState(FORMATS[game.format]);
  const [balls, setBalls] = useState(game.balls);
  const [id, setId] = useState(game.pattern ?? USUAL);
  const [isEditing, setEditing] = useState(false);
  const choices = choicesOf(format, game, needsPattern);
  const found = choices.findIndex((choice) => choice.id === id);
  const selected = Math.max(0, found);
  const chosen = choices[selected]!;
  const across = useTilesAcross(format);

  const gameFor = (pattern: string): BingoConfig => ({
    format: format.id,
    balls: balls ?? format.usualDraw,
    ...(pattern !== USUAL && { pattern }),
  });
  const pick = async (pattern: string): Promise<void> =>
    navigation.replaceOpener(await open(gameFor(pattern)));
  const move = (key: string): void => {
    const step = { left: -1, right: 1, up: -across, down: across }[key]!;
    if (selected + step >= 0) setId(choices[Math.min(selected + step, choices.length - 1)]!.id);
  };
  const nextFormat = (): void => {
    const formats = Object.values(FORMATS);
    const next = formats[(formats.indexOf(format) + 1) % formats.length]!;
    setFormat(next);
    setBalls(balls && next.usualDraw);
  };
  const changeBalls = (key: string): void =>
    setBalls(Math.max(1, Math.min(format.balls, balls! + (key === '-' ? -1 : 1))));

  if (isEditing) {
    const shapes = chosen.id === USUAL ? [] : chosen.alternatives.slice(0, 1);
    const start = readDrawing(format, chosen.id) ?? { ...BLANK_DRAWING, shapes };
    const cancel = (): void => setEditing(false);
    return <Editor format={format} balls={balls} start={start} onDone={pick} onCancel={cancel} />;
  }
  const hasBalls = balls !== undefined;
  const isPattern = chosen.id !== USUAL;
  const chance = hasBalls && isPattern && prizeChances(gameFor(chosen.id))[chosen.id];
  const { length } = chosen.alternatives;
  const ways = isPattern && length > 1 ? ` (${length} ways)` : '';
  return (
    <Screen
      title="Format and pattern"
      status={format.title}
      bindings={[
        { keys: ['enter', 'space'], does: 'pick', run: () => pick(chosen.id) },
        { keys: ['left', 'right', 'up', 'down'], does: 'choose', run: move },
        { keys: ['tab', 'f'], does: 'format', run: nextFormat },
        hasBalls && { keys: ['+', '=', '-'], label: '+-', does: 'balls', run: changeBalls },
        { keys: ['e'], does: 'draw your own', run: () => setEditing(true) },
      ]}
      help={helpOf(hasBalls)}
    >
      <Box height={2} flexShrink={0} flexWrap="wrap" justifyContent="center">
        {Object.values(FORMATS).map(({ title }) => (
          <Tab key={title} name={title} chosen={format.title} />
        ))}
      </Box>
      <Gallery format={format} choices={choices} selected={selected} />
      <Text bold>{`${chosen.title}: ${chosen.description}${ways}`}</Text>
      <Text color={COLOUR.muted}>
        {selected + 1} of {choices.length}
        {hasBalls && ` · ${counted(balls, 'ball')}`}
        {chance && ` · one ticket's chance: ${chance}`}
      </Text>
    </Screen>
  );
}

/** The usual prizes as one choice, the game's own pattern if it has one, and the library. */
function choicesOf(format: Format, game: Props['game'], needsPattern: boolean): Pattern[] {
  const library = patternsOf(format);
  const usual = {
    id: USUAL,
    title: 'Usual prizes',
    description: listed(format.prizes.map(({ title }) => lowerTitle(title))),
    name: { id: '' },
    summary: { id: '' },
    alternatives: format.prizes.map(({ pattern }) => pattern.alternatives[0]!),
  };
  const playing = game.format === format.id ? prizesOf(game).map(({ pattern }) => pattern) : [];
  const own = playing.filter(({ id }) => library.every((known) => known.id !== id));
  return [...(needsPattern ? [] : [usual]), ...own, ...library];
}

function helpOf(hasBalls: boolean): string[] {
  return [
    `The arrow keys choose a pattern, and its picture shows each way to win in turn. e opens it in an editor.${hasBalls ? ' + and − change the number of balls.' : ''} Tab changes the format:`,
    Object.values(FORMATS)
      .map(({ title, description }) => `${title.padEnd(18)}${description}`)
      .join('\n'),
  ];
}

function useTilesAcross(format: Format): number {
  return Math.floor(Math.min(useSpace().columns, WIDEST) / tileWidth(format));
}

/** The page of patterns that holds the selected one. */
function Gallery(props: { format: Format; choices: Pattern[]; selected: number }): ReactElement {
  const { format, choices, selected } = props;
  const across = useTilesAcross(format);
  const tile = tileWidth(format);
  const down = Math.max(1, Math.floor((useSpace().rows - OTHER_ROWS + 1) / (format.rows + 2)));
  const first = selected - (selected % (across * down));
  return (
    <Box flexGrow={1} width={across * tile} flexWrap="wrap" alignItems="flex-start" rowGap={1}>
      {choices.slice(first, first + across * down).map(({ id, title, alternatives }, index) => {
        const isSelected = first + index === selected;
        return (
          <Box key={id} width={tile} flexDirection="column" alignItems="center">
            <PatternPicture
              format={format}
              alternatives={alternatives}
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

function tileWidth({ columns }: Format): number {
  return Math.max(15, 2 * columns.length + 2);
}
