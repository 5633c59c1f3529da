import type { Code } from '@parlour/engine/bulls-and-cows/code';
import {
  bullsInvitation,
  challengeConfig,
  type BullsConfig,
} from '@parlour/engine/bulls-and-cows/config';
import { formatCommand, formatLink } from '@parlour/engine/share';

/** The ways to hand a chosen secret to a friend. */
export interface Challenge {
  readonly token: string;
  readonly command: string;
  /** A path, to follow the address of any Parlour web app. */
  readonly link: string;
}

/** The challenge of finding `secret`. */
export function challengeOf(config: BullsConfig, secret: Code): Challenge {
  const invitation = bullsInvitation(challengeConfig(config, secret), '');
  const token = String(invitation.options.challenge);
  return { token, command: formatCommand(invitation), link: formatLink(invitation) };
}

/** A challenge as lines to copy. */
export function formatChallenge({ command, link }: Challenge): string {
  return `In a terminal:  ${command}\nIn the web app: ${link}`;
}
