import type { NightView } from '@parlour/engine/internal/night';
import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { useBindings } from '../../../screen/keys.tsx';
import { useNavigation } from '../../../screen/navigation.ts';
import { useSpace } from '../../../screen/space.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { audienceViews, WAITING } from './follow.ts';
import { Stage } from './Stage.tsx';

/** The hall's screen, for one night or else for whichever is being hosted. */
export function openProjector(id: string | undefined): ReactElement {
  return <ProjectorScreen id={id} />;
}

function ProjectorScreen({ id }: { id: string | undefined }): ReactElement {
  const space = useSpace();
  const [view, setView] = useState<NightView>();
  // A clicker may send Escape, so only q leaves.
  useBindings([{ keys: ['q'], run: useNavigation().quit }]);
  useEffect(() => {
    const views = audienceViews(id);
    void (async () => {
      for await (const changed of views) if (changed) setView(changed);
    })();
    return () => void views.return(undefined);
  }, [id]);

  if (view) return <Stage view={view} {...space} />;
  return (
    <Box height={space.rows} flexDirection="column" alignItems="center" justifyContent="center">
      <Text>{WAITING}</Text>
      <Text color={COLOUR.muted}>q closes this window.</Text>
    </Box>
  );
}
