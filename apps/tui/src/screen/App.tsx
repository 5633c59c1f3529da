import { DraftsContext } from '@parlour/client/internal/screens';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { drafts, followOtherTerminals } from '../storage/drafts.ts';
import { KeyQueue } from './keys.tsx';
import { NavigationContext, type Navigation } from './navigation.ts';
import { SpaceContext } from './space.tsx';
import { quit, terminalSize } from './terminal.ts';

export function app(first: ReactElement): ReactElement {
  return <App first={first} />;
}

function App({ first }: { first: ReactElement }): ReactElement {
  const [size, setSize] = useState(terminalSize);
  // The app lasts as long as the program, so it never stops listening.
  useEffect(() => void process.stdout.on('resize', () => setSize(terminalSize())), []);
  useEffect(() => followOtherTerminals(), []);

  const [screens, setScreens] = useState([first]);
  const isFirst = screens.length === 1;
  const navigation = useMemo<Navigation>(
    () => ({
      isFirst,
      open: (screen) => setScreens((stack) => [...stack, screen]),
      replace: (screen) => setScreens((stack) => stack.with(-1, screen)),
      replaceOpener: (screen) => setScreens((stack) => [...stack.slice(0, -2), screen]),
      back: isFirst ? quit : () => setScreens((stack) => stack.slice(0, -1)),
      quit,
    }),
    [isFirst],
  );

  return (
    <SpaceContext value={size}>
      <NavigationContext value={navigation}>
        <DraftsContext value={drafts}>
          <KeyQueue>{screens.at(-1)}</KeyQueue>
        </DraftsContext>
      </NavigationContext>
    </SpaceContext>
  );
}
