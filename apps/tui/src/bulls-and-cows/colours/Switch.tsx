import { t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { Screen } from '../../screen/Screen.tsx';
import { Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { stepped } from '../../screen/window.ts';

export interface Way {
  readonly name: string;
  readonly detail: string;
  /** Whether the game is played this way now. */
  readonly isShown?: boolean;
  readonly take: () => unknown;
}

const WIDTH = 56;

/** A choice of digits or colours. It opens on the one that is not in play. */
export function Switch({ ways }: { ways: readonly Way[] }): ReactElement {
  const [selected, setSelected] = useState(ways.findIndex(({ isShown }) => !isShown));
  const move = (key: string): void => setSelected(stepped(selected, key, ways.length));
  return (
    <Screen
      title={t('terminal.colours.title')}
      help={[t('terminal.colours.help')]}
      bindings={[
        { keys: ['up', 'down'], does: t('terminal.key.choose'), run: move },
        { keys: ['enter'], does: t('terminal.key.done'), run: () => ways[selected]!.take() },
      ]}
    >
      <Box width={WIDTH} paddingTop={1} flexDirection="column" gap={1}>
        {ways.map(({ name, detail, isShown }, index) => (
          <Box key={name} flexDirection="column">
            <Text color={index === selected ? COLOUR.accent : undefined} bold={index === selected}>
              {`${index === selected ? '▸' : ' '} ${name}${isShown ? ' ✓' : ''}`}
            </Text>
            <Box paddingLeft={2}>
              <Prose color={COLOUR.muted}>{detail}</Prose>
            </Box>
          </Box>
        ))}
      </Box>
    </Screen>
  );
}
