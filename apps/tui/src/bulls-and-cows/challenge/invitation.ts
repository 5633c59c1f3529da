import {
  bullsInvitation,
  challengeConfig,
  noteGlimpse,
  type BullsConfig,
  type Code,
} from '@parlour/engine/internal/bulls-and-cows';
import { formatCommand, formatLink } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { platform } from '../../storage/platform.ts';

export interface Challenge {
  readonly token: string;
  readonly command: string;
  /** A path, to follow the address of any Parlour web app. */
  readonly link: string;
}

/** Sets the challenge of finding `secret`. If its maker plays it, the round is an assisted one. */
export async function makeChallenge(config: BullsConfig, secret: Code): Promise<Challenge> {
  const sealed = challengeConfig(config, secret);
  await noteGlimpse(platform, sealed);
  const invitation = bullsInvitation(sealed, '');
  const token = String(invitation.options.challenge);
  return { token, command: formatCommand(invitation), link: formatLink(invitation) };
}

export function formatChallenge({ command, link }: Challenge): string {
  const [terminal, web] = [t('terminal.challenge.in-terminal'), t('terminal.challenge.in-web-app')];
  const width = Math.max(terminal.length, web.length);
  return `${terminal.padEnd(width)} ${command}\n${web.padEnd(width)} ${link}`;
}
