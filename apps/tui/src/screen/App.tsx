import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { KeyQueue } from './keys.tsx';
import { NavigationContext, type Navigation } from './navigation.ts';
import { SpaceContext } from './space.tsx';
import type { Terminal } from './terminal.ts';

interface Props {
  readonly terminal: Terminal;
  readonly first: ReactElement;
}

export function app(terminal: Terminal, first: ReactElement): ReactElement {
  return <App terminal={terminal} first={first} />;
}

function App({ terminal, first }: Props): ReactElement {
  const [size, setSize] = useState(terminal.size);
  useEffect(() => terminal.onResize(() => setSize(terminal.size())), [terminal]);

  const [screens, setScreens] = useState([first]);
  const isFirst = screens.length === 1;
  const navigation = useMemo<Navigation>(
    () => ({
      isFirst,
      open: (screen) => setScreens((stack) => [...stack, screen]),
      replace: (screen) => setScreens((stack) => stack.with(-1, screen)),
      back: isFirst ? terminal.quit : () => setScreens((stack) => stack.slice(0, -1)),
      quit: terminal.quit,
    }),
    [isFirst, terminal],
  );

  return (
    <SpaceContext value={size}>
      <NavigationContext value={navigation}>
        <KeyQueue terminal={terminal}>{screens.at(-1)}</KeyQueue>
      </NavigationContext>
    </SpaceContext>
  );
}
