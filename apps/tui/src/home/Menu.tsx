import type { Seed } from '@parlour/rng/seed';
import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { largeType } from '../screen/large-type.ts';
import { useNavigation } from '../screen/navigation.ts';
import { Screen } from '../screen/Screen.tsx';
import { Centred, useSpace } from '../screen/space.tsx';
import { Prose } from '../screen/text.tsx';
import { COLOUR } from '../screen/theme.ts';
import { cycled, windowOf } from '../screen/window.ts';
import { GAMES, MORE, type MenuEntry } from './entries.ts';

const HOME: readonly MenuEntry[] = [
  ...GAMES,
  {
    title: 'More',
    summary: 'Statistics, odds and other tools',
    open: (seed) => Promise.resolve(<Menu status="More" entries={MORE} seed={seed} />),
  },
];

// Both menus have the same columns, so nothing shifts between them.
const TITLE_WIDTH = Math.max(...[...HOME, ...MORE].map(({ title }) => title.length));
const SUMMARY_WIDTH = Math.max(...[...HOME, ...MORE].map(({ summary }) => summary.length));

interface Props {
  readonly entries: readonly MenuEntry[];
  readonly status?: string;
  readonly seed: Seed | undefined;
  /** A prop, so that it is still there when a game comes back to the menu. */
  readonly selected?: number;
}

const { accent, blue, bad, gold, good, purple } = COLOUR;
const LETTER_COLOURS = [accent, blue, bad, gold, good, purple, accent];

const LOGO_ROWS = 4;

/** The first menu. `seed` goes to whichever game is chosen. */
export function openMenu(seed: Seed | undefined): ReactElement {
  return <Menu entries={HOME} seed={seed} />;
}

function Menu(props: Props): ReactElement {
  const { entries, status, seed, selected = 0 } = props;
  const navigation = useNavigation();
  const select = (index: number): void => navigation.replace(<Menu {...props} selected={index} />);
  const open = async (index: number): Promise<void> => {
    select(index);
    navigation.open(await entries[index]!.open(seed));
  };
  const move = (key: string): void => select(cycled(selected, key, entries.length));
  const numbers = entries.map((_, index) => String(index + 1));
  return (
    <Screen
      title="Parlour"
      status={status}
      help={<MenuHelp />}
      bindings={[
        { keys: ['enter', 'space'], does: 'open', run: () => open(selected) },
        { keys: ['up', 'down'], does: 'choose', run: move },
        {
          keys: numbers,
          label: `1-${numbers.length}`,
          does: 'go to',
          run: (key) => open(numbers.indexOf(key)),
        },
      ]}
    >
      <Centred>
        <Logo />
        <Entries key={status} entries={entries} seed={seed} selected={selected} />
      </Centred>
    </Screen>
  );
}

function Entries({ entries, seed, selected }: Props & { selected: number }): ReactElement {
  const progress = useProgress(entries, seed);
  const rows = useSpace().rows - LOGO_ROWS - 1;
  return (
    <Box flexDirection="column" gap={rows > 2 * HOME.length ? 1 : 0} marginTop={1}>
      {windowOf(entries, selected, rows).map(([{ title, summary }, index]) => {
        const isSelected = index === selected;
        const summaryColour = isSelected ? undefined : COLOUR.muted;
        return (
          <Text key={title}>
            <Text color={isSelected ? COLOUR.accent : undefined} bold={isSelected}>
              {`${isSelected ? '▸' : ' '} ${index + 1}  ${title.padEnd(TITLE_WIDTH)}`}
            </Text>
            <Text color={progress[index] ? COLOUR.good : summaryColour}>
              {`   ${(progress[index] ?? summary).padEnd(SUMMARY_WIDTH)}`}
            </Text>
          </Text>
        );
      })}
    </Box>
  );
}

/** What each entry would come back to. With a seed, the entries open that seed's games instead. */
function useProgress(entries: readonly MenuEntry[], seed?: Seed): readonly (string | undefined)[] {
  const [progress, setProgress] = useState<readonly (string | undefined)[]>([]);
  useEffect(() => {
    if (seed !== undefined) return;
    void Promise.all(entries.map(async (entry) => entry.progress?.())).then(setProgress);
  }, [entries, seed]);
  return progress;
}

function MenuHelp(): ReactElement {
  return (
    <Box flexDirection="column" gap={1} paddingTop={1}>
      <Prose>
        Choose with the arrow keys and Enter, or type a number. In a game, ? explains its rules.
      </Prose>
      <Prose>
        Games are saved as you play. Escape goes back, and q or Ctrl-C leaves at any time.
      </Prose>
      <Prose>
        <Text bold>parlour --help</Text> lists the commands, with other rules, printed tickets and
        the web app. With <Text bold>--plain</Text> a game runs as lines of text, which suits a
        screen reader.
      </Prose>
    </Box>
  );
}

function Logo(): ReactElement {
  return (
    <>
      <Box gap={1}>
        {[...'PARLOUR'].map((letter, index) => (
          <Text key={index} color={LETTER_COLOURS[index]}>
            {largeType(letter).join('\n')}
          </Text>
        ))}
      </Box>
      {/* Centred on half a row, bare text is rounded up the screen and a box down it. */}
      <Box>
        <Text color={COLOUR.muted}>Pull up a chair.</Text>
      </Box>
    </>
  );
}
