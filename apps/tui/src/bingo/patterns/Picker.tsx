import { BLANK_DRAWING, readDrawing } from '@parlour/client/internal/bingo';
import {
  countWays,
  examplesOf,
  formatOf,
  FORMATS,
  isFixed,
  patternsOf,
  prizeChances,
  prizesOf,
  type BingoConfig,
  type Format,
  type Formatted,
  type Mask,
} from '@parlour/engine/internal/bingo';
import { list, lower, say, t, type Words } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { useNavigation } from '../../screen/navigation.ts';
import { Screen } from '../../screen/Screen.tsx';
import { useHeight, useSpace } from '../../screen/space.tsx';
import { Chip, Prose, Tab } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { Editor } from './Editor.tsx';
import { PatternPicture } from './PatternPicture.tsx';

const USUAL = 'usual';

interface Props {
  /** Without `balls` the draw has no set length, so there is none to change and no chance to give. */
  readonly game: Omit<BingoConfig, 'balls'> & Formatted & { readonly balls?: number };
  readonly needsPattern: boolean;
  /** Gives the screen that takes the place of the one that opened the picker. */
  readonly open: (game: BingoConfig) => ReactElement | Promise<ReactElement>;
}

/** A pattern, or the usual prizes. */
interface Choice {
  readonly id: string;
  readonly name: Words;
  readonly summary: Words;
  readonly examples: readonly Mask[];
  readonly ways?: number;
  /** What a drawing begun from it starts with. */
  readonly shapes: readonly Mask[];
}

const WIDEST = 80;
const NARROWEST_TILE = 15;
/** The rows that the words below the gallery take. */
const ROWS_BELOW = 3;

export function Picker({ game, needsPattern, open }: Props): ReactElement {
  const navigation = useNavigation();
  const [format, setFormat] = useState(formatOf(game));
  const formats = [...(game.deck ? [formatOf(game)] : []), ...Object.values(FORMATS)];
  const [balls, setBalls] = useState(game.balls);
  const [id, setId] = useState(game.pattern ?? USUAL);
  const [isEditing, setEditing] = useState(false);
  const choices = choicesOf(format, game, needsPattern);
  const found = choices.findIndex((choice) => choice.id === id);
  const selected = Math.max(0, found);
  const chosen = choices[selected]!;
  const tile = tileWidth(format, choices);
  const across = useTilesAcross(tile);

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
    const next = formats[(formats.indexOf(format) + 1) % formats.length]!;
    setFormat(next);
    setBalls(balls && next.usualDraw);
  };
  const changeBalls = (key: string): void =>
    setBalls(Math.max(1, Math.min(format.balls, balls! + (key === '-' ? -1 : 1))));

  if (isEditing) {
    const start = readDrawing(format, chosen.id) ?? { ...BLANK_DRAWING, shapes: chosen.shapes };
    const cancel = (): void => setEditing(false);
    return <Editor format={format} balls={balls} start={start} onDone={pick} onCancel={cancel} />;
  }
  const hasBalls = balls !== undefined;
  const isPattern = chosen.id !== USUAL;
  const chance = hasBalls && isPattern && prizeChances(gameFor(chosen.id))[chosen.id];
  const ways = chosen.ways ? ` (${t('screen.pattern.ways', { count: chosen.ways })})` : '';
  const facts = [
    t('terminal.pattern.picker.place', { place: selected + 1, count: choices.length }),
    hasBalls && t('terminal.bingo.balls', { count: balls }),
    chance && t('terminal.pattern.picker.chance', { chance }),
  ];
  return (
    <Screen
      title={t('terminal.pattern.picker.title')}
      status={say(format.name)}
      bindings={[
        {
          keys: ['enter', 'space'],
          does: t('terminal.pattern.key.pick'),
          run: () => pick(chosen.id),
        },
        {
          keys: ['left', 'right', 'up', 'down'],
          does: t('terminal.pattern.key.choose'),
          run: move,
        },
        { keys: ['tab', 'f'], does: t('terminal.pattern.key.format'), run: nextFormat },
        hasBalls && {
          keys: ['+', '=', '-'],
          label: '+-',
          does: t('terminal.pattern.key.balls'),
          run: changeBalls,
        },
        { keys: ['e'], does: t('terminal.pattern.key.draw'), run: () => setEditing(true) },
      ]}
      help={<PickerHelp hasBalls={hasBalls} />}
    >
      <Gallery
        formats={formats}
        format={format}
        choices={choices}
        selected={selected}
        tile={tile}
      />
      <Box paddingX={1}>
        <Prose bold>{`${say(chosen.name)}: ${say(chosen.summary)}${ways}`}</Prose>
      </Box>
      <Text color={COLOUR.muted}>{say(list(facts, ' · '))}</Text>
    </Screen>
  );
}

/** The usual prizes as one choice, the game's own pattern if it has one, and the library. */
function choicesOf(format: Format, game: Props['game'], needsPattern: boolean): Choice[] {
  const library = patternsOf(format);
  const usual = {
    id: USUAL,
    name: t('terminal.pattern.picker.usual'),
    summary: list(format.prizes.map(({ name }) => lower(name))),
    examples: format.prizes.map(({ pattern }) => examplesOf(pattern)[0]!),
    shapes: [],
  };
  const playing = game.format === format.id ? prizesOf(game).map(({ pattern }) => pattern) : [];
  const own = playing.filter(({ id }) => library.every((known) => known.id !== id));
  const patterns = [...own, ...library].map((pattern) => ({
    ...pattern,
    examples: examplesOf(pattern),
    ways: countWays(pattern),
    shapes: isFixed(pattern) ? pattern.alternatives.slice(0, 1) : [],
  }));
  return [...(needsPattern ? [] : [usual]), ...patterns];
}

function PickerHelp({ hasBalls }: { hasBalls: boolean }): ReactElement {
  const keys = [
    t('terminal.pattern.picker.help.choose', { edit: 'e' }),
    hasBalls && t('terminal.pattern.picker.help.balls'),
    t('terminal.pattern.picker.help.format'),
  ];
  const formats = Object.values(FORMATS);
  const width = widestName(formats) + 2;
  return (
    <Box flexDirection="column" paddingTop={1} gap={1}>
      <Prose>{say(list(keys, ' '))}</Prose>
      <Box flexDirection="column">
        {formats.map(({ id, name, summary }) => (
          <Box key={id}>
            <Box width={width} flexShrink={0}>
              <Text>{say(name)}</Text>
            </Box>
            <Prose>{say(summary)}</Prose>
          </Box>
        ))}
      </Box>
    </Box>
  );
}

function useTilesAcross(tile: number): number {
  return Math.max(1, Math.floor(Math.min(useSpace().columns, WIDEST) / tile));
}

interface GalleryProps {
  readonly formats: readonly Format[];
  readonly format: Format;
  readonly choices: readonly Choice[];
  readonly selected: number;
  /** The columns that each takes. */
  readonly tile: number;
}

/** The formats, above the page of patterns that holds the selected one. */
function Gallery({ formats, format, choices, selected, tile }: GalleryProps): ReactElement {
  const [tabs, above] = useHeight(2);
  const across = useTilesAcross(tile);
  const down = Math.max(
    1,
    Math.floor((useSpace().rows - above - ROWS_BELOW + 1) / (format.rows + 2)),
  );
  const first = selected - (selected % (across * down));
  return (
    <>
      <Box ref={tabs} minHeight={2} flexShrink={0} flexWrap="wrap" justifyContent="center">
        {formats.map(({ id, name }) => (
          <Tab key={id} name={id} label={say(name)} chosen={format.id} />
        ))}
      </Box>
      <Box flexGrow={1} width={across * tile} flexWrap="wrap" alignItems="flex-start" rowGap={1}>
        {choices.slice(first, first + across * down).map(({ id, name, examples }, index) => {
          const isSelected = first + index === selected;
          return (
            <Box key={id} width={tile} flexDirection="column" alignItems="center">
              <PatternPicture
                format={format}
                alternatives={examples}
                moving={isSelected}
                colour={isSelected ? COLOUR.accent : COLOUR.muted}
              />
              {isSelected ? (
                <Chip colour={COLOUR.accent}>{say(name)}</Chip>
              ) : (
                <Text>{say(name)}</Text>
              )}
            </Box>
          );
        })}
      </Box>
    </>
  );
}

/** Room for the picture, and for the longest name in a chip. */
function tileWidth({ columns }: Format, choices: readonly Choice[]): number {
  return Math.max(NARROWEST_TILE, 2 * columns.length + 2, widestName(choices) + 2);
}

function widestName(named: readonly { name: Words }[]): number {
  return Math.max(...named.map(({ name }) => say(name).length));
}
