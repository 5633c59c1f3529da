import { phrase, say, t, type Words } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { bindingFor, type Binding } from './keys.tsx';
import type { Key } from './terminal.ts';
import { Accent } from './text.tsx';

const ARROWS = { left: '←', up: '↑', down: '↓', right: '→' };
/** The other keys go by what is printed on them. */
const NAMES: Readonly<Record<Key, Words>> = {
  ...ARROWS,
  escape: 'esc',
  space: phrase('terminal.key.name.space'),
  backspace: phrase('terminal.key.name.backspace'),
  text: phrase('terminal.key.name.text'),
};
const GAP = 3;
const MOST_LINES = 2;

interface Hint {
  readonly label: string;
  readonly does: string;
  /** Whether it keeps its place in a full footer. */
  readonly stays: boolean;
}

/** Every key that works, or else as many as fit and a `?` that says so. */
export function Footer(props: { bindings: readonly Binding[]; width: number }): ReactElement {
  const hints = fitted(hintsOf(props.bindings), props.width);
  return (
    <Box flexDirection="column" alignItems="center" flexGrow={1}>
      {balanced(hints, props.width).map((line, index) => (
        <Box key={index} gap={GAP}>
          {line.map(({ label, does }) => (
            <Text key={label}>
              <Accent>{label}</Accent> {does}
            </Text>
          ))}
        </Box>
      ))}
    </Box>
  );
}

export function hasMoreKeys(bindings: readonly Binding[], width: number): boolean {
  return linesOf(hintsOf(bindings), width).length > MOST_LINES;
}

/** For the help: every key that works, with the others that do the same. */
export function KeyList({ bindings }: { bindings: readonly Binding[] }): ReactElement {
  const rows = working(bindings).map(({ keys, label, does }) => ({
    names: label ?? keys.map(nameOf).join(' '),
    does,
  }));
  const width = Math.max(...rows.map(({ names }) => names.length));
  const longest = Math.max(...rows.map(({ does }) => does.length));
  return (
    <Box flexDirection="column" paddingY={1}>
      <Text bold>{t('terminal.ui.keys')}</Text>
      <Box flexWrap="wrap" columnGap={GAP}>
        {rows.map(({ names, does }) => (
          <Text key={names}>
            <Accent>{names.padEnd(width)}</Accent> {does.padEnd(longest)}
          </Text>
        ))}
      </Box>
    </Box>
  );
}

/** A key that an earlier binding has taken does not work for a later one. */
function working(bindings: readonly Binding[]): Binding[] {
  return bindings.flatMap((binding) => {
    const keys = binding.keys.filter((key) => bindingFor(bindings, key) === binding);
    const { label, ...rest } = binding;
    const isWhole = label !== undefined && keys.length === binding.keys.length;
    return keys.length === 0 ? [] : { ...rest, keys, ...(isWhole && { label }) };
  });
}

function hintsOf(bindings: readonly Binding[]): Hint[] {
  return working(bindings)
    .filter(({ isTyping }) => !isTyping)
    .map(({ keys, label = labelOf(keys), does }) => ({
      label,
      does,
      stays: label === '?' || keys.includes('escape'),
    }));
}

function fitted(hints: readonly Hint[], width: number): readonly Hint[] {
  const fits = (some: readonly Hint[]): boolean => linesOf(some, width).length <= MOST_LINES;
  if (fits(hints) || !hints.some(({ label }) => label === '?')) return hints;
  const last = hints.findLastIndex(({ stays }) => !stays);
  const fewer = hints
    .toSpliced(last, 1)
    .map((hint) => (hint.label === '?' ? { ...hint, does: t('terminal.key.more') } : hint));
  return fitted(fewer, width);
}

/** As few lines as `width` allows, of about the same length. */
function balanced(hints: readonly Hint[], width: number): Hint[][] {
  const [lines, narrower] = [linesOf(hints, width), linesOf(hints, width - 1)];
  const canNarrow = lines.length > 1 && lines.length < hints.length;
  return canNarrow && narrower.length === lines.length ? balanced(hints, width - 1) : lines;
}

function linesOf(hints: readonly Hint[], width: number): Hint[][] {
  const lines: Hint[][] = [];
  let left = 0;
  for (const hint of hints) {
    const length = GAP + `${hint.label} ${hint.does}`.length;
    if (length > left) {
      lines.push([]);
      left = GAP + width;
    }
    lines.at(-1)!.push(hint);
    left -= length;
  }
  return lines;
}

function labelOf(keys: readonly Key[]): string {
  if (!(keys[0]! in ARROWS)) return nameOf(keys[0]!);
  return Object.keys(ARROWS)
    .filter((key) => keys.includes(key))
    .map(nameOf)
    .join('');
}

function nameOf(key: Key): string {
  return say(NAMES[key] ?? key);
}
