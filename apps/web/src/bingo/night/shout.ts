import type { NightView } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';

/**
 * What a winner of a prize shouts, or of whichever is open. In Spain, "¡Bingo!" would mean that the
 * game is over.
 */
export function shoutFor({ prizes, prize: first, open = [] }: NightView, prize?: number): string {
  const isKnown = prize !== undefined || open.length < 2;
  return t('web.night.shout', { pattern: isKnown ? prizes[prize ?? first]!.pattern : '' });
}
