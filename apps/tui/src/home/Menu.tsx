import { phrase, say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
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
    title: phrase('terminal.menu.more'),
    summary: phrase('terminal.menu.more-summary'),
    open: (seed) =>
      Promise.resolve(<Menu status={t('terminal.menu.more')} entries={MORE} seed={seed} />),
  },
];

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
/** The columns of an entry's pointer and number, and the gap after its title. */
const MARGINS = 8;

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
        { keys: ['enter', 'space'], does: t('terminal.key.open'), run: () => open(selected) },
        { keys: ['up', 'down'], does: t('terminal.key.choose'), run: move },
        {
          keys: numbers,
          label: `1-${numbers.length}`,
          does: t('terminal.key.go-to'),
          run: (key) => open(numbers.indexOf(key)),
        },
      ]}
    >
      <Centred>
        <Logo />
        <Entries
          key={entries === HOME ? 'home' : 'more'}
          entries={entries}
          seed={seed}
          selected={selected}
        />
      </Centred>
    </Screen>
  );
}

function Entries({ entries, seed, selected }: Props & { selected: number }): ReactElement {
  const progress = useProgress(entries, seed);
  const space = useSpace();
  const rows = space.rows - LOGO_ROWS - 1;
  const [titleWidth, summaryWidth] = [widthOf('title'), widthOf('summary')];
  return (
    <Box
      flexDirection="column"
      gap={rows > 2 * HOME.length ? 1 : 0}
      marginTop={1}
      width={Math.min(
        space.columns,
        MARGINS + titleWidth + Math.max(summaryWidth, ...progress.map((text = '') => text.length)),
      )}
    >
      {windowOf(entries, selected, rows).map(([{ title, summary }, index]) => {
        const isSelected = index === selected;
        const summaryColour = isSelected ? undefined : COLOUR.muted;
        return (
          <Text key={index} wrap="truncate">
            <Text color={isSelected ? COLOUR.accent : undefined} bold={isSelected}>
              {`${isSelected ? '▸' : ' '} ${index + 1}  ${say(title).padEnd(titleWidth)}`}
            </Text>
            <Text color={progress[index] ? COLOUR.good : summaryColour}>
              {`   ${say(progress[index] ?? summary)}`}
            </Text>
          </Text>
        );
      })}
    </Box>
  );
}

/** Both menus have the same columns, so nothing shifts between them. */
function widthOf(column: 'title' | 'summary'): number {
  return Math.max(...[...HOME, ...MORE].map((entry) => say(entry[column]).length));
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
      <Prose>{t('terminal.menu.help-choosing')}</Prose>
      <Prose>{t('terminal.menu.help-leaving', { quit: 'q', interrupt: 'Ctrl-C' })}</Prose>
      <Prose>
        {rich('terminal.menu.help-commands', {
          help: 'parlour --help',
          plain: '--plain',
          b: (text) => <Text bold>{text}</Text>,
        })}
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
        <Text color={COLOUR.muted}>{t('terminal.menu.welcome')}</Text>
      </Box>
    </>
  );
}
