import type { Seed } from '@parlour/rng/seed';
import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { largeType } from '../screen/large-type.ts';
import { useNavigation } from '../screen/navigation.ts';
import { useRoom } from '../screen/room.tsx';
import { Screen } from '../screen/Screen.tsx';
import { COLOUR } from '../screen/theme.ts';
import { windowOf } from '../screen/window.ts';
import { ENTRIES } from './entries.ts';

const { accent, blue, bad, gold, good, purple } = COLOUR;
const LOGO_COLOURS = [accent, blue, bad, gold, good, purple, accent];
const LOGO_ROWS = 7;
const SUMMARY_WIDTH = Math.max(...ENTRIES.map(({ summary }) => summary.length));
const TITLE_WIDTH = Math.max(...ENTRIES.map(({ title }) => title.length));

/** The menu, on its first entry. `seed` goes to whichever game is chosen. */
export function openMenu(seed: Seed | undefined): ReactElement {
  return <Menu seed={seed} selected={0} />;
}

/** The selection is a prop, so that it is still there when a game comes back to the menu. */
function Menu({ seed, selected }: { seed: Seed | undefined; selected: number }): ReactElement {
  const navigation = useNavigation();
  const select = (index: number): void =>
    navigation.replace(<Menu seed={seed} selected={(index + ENTRIES.length) % ENTRIES.length} />);
  const play = async (index: number): Promise<void> => {
    select(index);
    navigation.open(await ENTRIES[index]!.open(seed));
  };
  const move = (key: string): void => select(selected + (key === 'up' ? -1 : 1));
  const progress = useProgress(seed === undefined);
  const numbers = ENTRIES.slice(0, 9).map((_, index) => String(index + 1));
  return (
    <Screen
      title="Parlour"
      help={<MenuHelp />}
      bindings={[
        { keys: ['enter', 'space'], does: 'play', run: () => play(selected) },
        { keys: ['up', 'down'], label: '↑↓', does: 'choose', run: move },
        { keys: numbers, run: (key) => play(numbers.indexOf(key)) },
      ]}
    >
      <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center">
        <Box gap={1}>
          {[...'PARLOUR'].map((letter, index) => (
            <Text key={index} color={LOGO_COLOURS[index]}>
              {largeType(letter).join('\n')}
            </Text>
          ))}
        </Box>
        {/* Centred on half a row, bare text is rounded up the screen and a box down it. */}
        <Box>
          <Text color={COLOUR.muted}>Pull up a chair.</Text>
        </Box>
        <Entries selected={selected} progress={progress} />
      </Box>
    </Screen>
  );
}

/** What each entry would come back to. With a seed, the entries open that seed's games instead. */
function useProgress(isWanted: boolean): readonly (string | undefined)[] {
  const [progress, setProgress] = useState<readonly (string | undefined)[]>([]);
  useEffect(() => {
    if (isWanted)
      void Promise.all(ENTRIES.map(async (entry) => entry.progress?.())).then(setProgress);
  }, [isWanted]);
  return progress;
}

function Entries(props: {
  selected: number;
  progress: readonly (string | undefined)[];
}): ReactElement {
  const { selected, progress } = props;
  const { rows } = useRoom();
  const isRoomy = rows >= LOGO_ROWS + 2 * ENTRIES.length;
  return (
    <Box flexDirection="column" gap={isRoomy ? 1 : 0} marginTop={isRoomy ? 2 : 1}>
      {windowOf(ENTRIES, selected, rows - LOGO_ROWS + 1).map(([{ title, summary }, index]) => {
        const isSelected = index === selected;
        return (
          <Text key={title} color={isSelected ? undefined : COLOUR.muted}>
            <Text color={isSelected ? accent : undefined} bold={isSelected}>
              {`${isSelected ? '▸' : ' '} ${index < 9 ? index + 1 : ' '}  ${title.padEnd(TITLE_WIDTH)}`}
            </Text>
            <Text color={progress[index] ? good : undefined}>
              {`   ${(progress[index] ?? summary).padEnd(SUMMARY_WIDTH)}`}
            </Text>
          </Text>
        );
      })}
    </Box>
  );
}

function MenuHelp(): ReactElement {
  return (
    <Box flexDirection="column" gap={1} paddingTop={1}>
      <Text>
        Choose with the arrow keys and Enter, or type a number. In a game, ? explains its rules.
      </Text>
      <Text>
        Games are saved as you play. Escape goes back, and q or Ctrl-C leaves at any time.
      </Text>
      <Text>
        <Text bold>parlour --help</Text> lists the commands, with other rules, printed tickets and
        the web app. With <Text bold>--plain</Text> a game runs as lines of text, which suits a
        screen reader.
      </Text>
    </Box>
  );
}
