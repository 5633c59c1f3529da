import { useCodeEntry } from '@parlour/client/internal/bulls-and-cows';
import { ok } from '@parlour/engine';
import { nameVariant, RULE_SETS, type BullsConfig } from '@parlour/engine/internal/bulls-and-cows';
import { phrase, say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { sayOnLeaving } from '../../screen/farewell.ts';
import { useNavigation } from '../../screen/navigation.ts';
import { Screen } from '../../screen/Screen.tsx';
import { Accent } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { codeKeys } from '../controls.ts';
import { ruleModes } from '../modes.tsx';
import { SecretEntry } from '../slots.tsx';
import { formatChallenge, makeChallenge, type Challenge } from './invitation.ts';

const HELP = [phrase('terminal.challenge.help.making'), phrase('terminal.challenge.help.disguise')];

export function openChallenge(config: BullsConfig = RULE_SETS.classic): ReactElement {
  return <ChallengeScreen config={config} />;
}

function ChallengeScreen({ config }: { config: BullsConfig }): ReactElement {
  const navigation = useNavigation();
  const entry = useCodeEntry(config, 'hidden');
  const [challenge, setChallenge] = useState<Challenge>();
  const title = t('terminal.challenge.title');
  const seal = (): unknown =>
    entry.submit(async (secret) => {
      const sealed = await makeChallenge(config, secret);
      setChallenge(sealed);
      sayOnLeaving(sealed.command, formatChallenge(sealed));
      return ok(sealed);
    });
  const chooseModes = (): void =>
    navigation.open(ruleModes({ title, isCoached: false }, config, openChallenge));
  return (
    <Screen
      title={title}
      status={say(nameVariant(config))}
      help={HELP.map(say)}
      bindings={[
        ...(challenge
          ? [
              {
                keys: ['n'],
                does: t('terminal.challenge.key.another'),
                run: () => setChallenge(undefined),
              },
            ]
          : [
              ...codeKeys(entry),
              { keys: ['enter'], does: t('terminal.challenge.key.make'), run: seal },
            ]),
        { keys: ['m'], does: t('terminal.bulls.key.modes'), run: chooseModes },
      ]}
    >
      {challenge ? (
        <Box flexDirection="column" alignItems="center" gap={1} paddingTop={2} paddingX={1}>
          <Text>{t('terminal.challenge.command')}</Text>
          <Accent>{challenge.command}</Accent>
          <Text>{t('terminal.challenge.link')}</Text>
          <Accent>{challenge.link}</Accent>
          <Text color={COLOUR.muted}>{t('terminal.challenge.printed')}</Text>
        </Box>
      ) : (
        <SecretEntry
          rules={config}
          entry={entry}
          prompt={t('terminal.challenge.prompt')}
          remark={t('terminal.challenge.hidden')}
        />
      )}
    </Screen>
  );
}
