import { sayIn, useColours } from '@parlour/client/internal/bulls-and-cows';
import { RULE_SETS } from '@parlour/engine/internal/bulls-and-cows';
import { describeSlip, findSlip, type Slip } from '@parlour/engine/internal/practice';
import { t } from '@parlour/messages';
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useNavigation } from '../../screen/navigation.ts';
import { Screen } from '../../screen/Screen.tsx';
import { Prose } from '../../screen/text.tsx';
import { platform } from '../../storage/platform.ts';
import { openBulls } from '../BullsScreen.tsx';
import { askReview } from '../coach/hooks.ts';
import { History } from '../History.tsx';

const CLUE_ROWS = 8;

/** Names the player's costliest guess, and leads to the position before it. */
export async function openSlip(): Promise<ReactElement> {
  return <SlipScreen slip={await findSlip(platform.store, askReview).catch(() => undefined)} />;
}

function SlipScreen({ slip }: { slip: Slip | undefined }): ReactElement {
  const navigation = useNavigation();
  const [colours] = useColours(slip?.retry ?? RULE_SETS.classic);
  const replay = !!slip && {
    keys: ['enter'],
    does: t('terminal.review.key.retry'),
    leaves: true,
    run: async () => navigation.replace(await openBulls({ config: slip.retry })),
  };
  return (
    <Screen
      title={t('screen.practice.slip')}
      help={[t('terminal.practice.slip-help')]}
      bindings={[replay]}
    >
      <Box padding={2} gap={1} flexDirection="column">
        {slip && <History clues={slip.clues} colours={colours} inWords rows={CLUE_ROWS} isClose />}
        <Prose>{slip ? sayIn(colours, describeSlip(slip)) : t('screen.practice.no-slip')}</Prose>
      </Box>
    </Screen>
  );
}
