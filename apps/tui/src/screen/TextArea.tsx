import { printable, shorten, widthOf } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import type { Binding } from './keys.tsx';
import type { Key, Size } from './terminal.ts';
import { erased, lettersOf, moved, placeOf, typed, type Typing } from './text-edit.ts';
import { Prose } from './text.tsx';
import { COLOUR } from './theme.ts';
import { windowOf } from './window.ts';

interface Area extends Typing {
  /** They take every character, so they go last. The screen says what Enter and Tab are for. */
  readonly bindings: (does: { enter: string; tab: string }) => Binding[];
}

/** The cursor, and how much of its line stays in sight after it. */
const CURSOR = '▏';
const COLUMNS_AHEAD = 6;

/** Edits lines of text. The cursor starts at their end. */
export function useTextArea(text: string, setText: (text: string) => void): Area {
  const [place, setPlace] = useState(Infinity);
  // Another terminal may shorten the text.
  const typing = { text, at: Math.min(place, text.length) };
  const take = (next: Typing): void => {
    setPlace(next.at);
    if (next.text !== text) setText(next.text);
  };
  const runAll = (keys: readonly Key[]): void => take(typed(typing, keys));
  const typer = { run: (key: Key) => runAll([key]), runAll, repeats: true };
  const bindings: Area['bindings'] = ({ enter, tab }) => [
    { keys: ['enter'], does: enter, ...typer },
    { keys: ['tab'], does: tab, ...typer },
    {
      keys: ['left', 'up', 'down', 'right', 'home', 'end', 'pageup', 'pagedown'],
      does: t('terminal.key.move'),
      run: (key) => take(moved(typing, key)),
    },
    {
      keys: ['backspace', 'delete'],
      does: t('terminal.key.erase'),
      isTyping: true,
      run: (key) => take(erased(typing, key)),
    },
    { keys: ['space', 'text'], does: t('terminal.key.type'), isTyping: true, ...typer },
  ];
  return { ...typing, bindings };
}

/** Numbered lines in a box, scrolled to the cursor. `hint` shows while there are none. */
export function TextArea({
  area,
  room,
  hint,
}: {
  area: Area;
  room: Size;
  hint: string;
}): ReactElement {
  const lines = area.text.split('\n');
  const { row, before, after } = placeOf(area);
  const digits = Math.max(2, `${lines.length}`.length);
  const width = room.columns - digits - 3;
  const head = endOf(shown(before), width - 1 - Math.min(COLUMNS_AHEAD, widthOf(shown(after))));
  return (
    <Box
      height={room.rows}
      flexDirection="column"
      borderStyle="round"
      borderColor={COLOUR.accent}
      overflow="hidden"
    >
      {windowOf(lines, row, room.rows - 2).map(([line, at]) => (
        <Text key={at} wrap="truncate">
          <Text color={at === row ? COLOUR.accent : COLOUR.muted}>
            {`${at + 1} `.padStart(digits + 1)}
          </Text>
          {at === row ? head : shorten(shown(line), width)}
          {at === row && <Text color={COLOUR.accent}>{CURSOR}</Text>}
          {at === row && after !== '' && shorten(shown(after), width - 1 - widthOf(head))}
        </Text>
      ))}
      {area.text === '' && (
        <Box paddingX={1} paddingTop={1} flexShrink={0}>
          <Prose color={COLOUR.muted}>{hint}</Prose>
        </Box>
      )}
    </Box>
  );
}

function shown(line: string): string {
  return printable(line.replaceAll('\t', ' → '));
}

/** As much of a text's end as fits. */
function endOf(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const letters = lettersOf(text).slice(-width);
  while (widthOf(letters.join('')) >= width) letters.shift();
  return `…${letters.join('')}`;
}
