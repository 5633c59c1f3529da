import { useCodeEntry } from '@parlour/client/internal/bulls-and-cows';
import { ok } from '@parlour/engine';
import { nameVariant, RULE_SETS, type BullsConfig } from '@parlour/engine/internal/bulls-and-cows';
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

const TITLE = 'Challenge';
const HELP = [
  'Type a secret, and you get a command and a link that let a friend guess it, in the terminal or the browser.',
  'The secret is disguised, so that nobody reads it at a glance. It is not encrypted: a game that runs on their device cannot truly hide it.',
];

export function openChallenge(config: BullsConfig = RULE_SETS.classic): ReactElement {
  return <ChallengeScreen config={config} />;
}

function ChallengeScreen({ config }: { config: BullsConfig }): ReactElement {
  const navigation = useNavigation();
  const entry = useCodeEntry(config, 'hidden');
  const [challenge, setChallenge] = useState<Challenge>();
  const seal = (): unknown =>
    entry.submit(async (secret) => {
      const sealed = await makeChallenge(config, secret);
      setChallenge(sealed);
      sayOnLeaving(sealed.command, formatChallenge(sealed));
      return ok(sealed);
    });
  const chooseModes = (): void =>
    navigation.open(ruleModes({ title: TITLE, isCoached: false }, config, openChallenge));
  return (
    <Screen
      title={TITLE}
      status={nameVariant(config)}
      help={HELP}
      bindings={[
        ...(challenge
          ? [{ keys: ['n'], does: 'another', run: () => setChallenge(undefined) }]
          : [...codeKeys(entry), { keys: ['enter'], does: 'make the challenge', run: seal }]),
        { keys: ['m'], does: 'modes', run: chooseModes },
      ]}
    >
      {challenge ? (
        <Box flexDirection="column" alignItems="center" gap={1} paddingTop={2} paddingX={1}>
          <Text>Your friend runs this command:</Text>
          <Accent>{challenge.command}</Accent>
          <Text>or adds this to the address of the web app:</Text>
          <Accent>{challenge.link}</Accent>
          <Text color={COLOUR.muted}>Both are printed when you leave, to copy.</Text>
        </Box>
      ) : (
        <SecretEntry
          rules={config}
          entry={entry}
          prompt="Choose a secret for a friend to find."
          remark="It stays hidden as you type."
        />
      )}
    </Screen>
  );
}
