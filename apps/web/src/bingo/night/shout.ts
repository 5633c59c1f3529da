import type { NightView } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';

/** What a winner of the open prize shouts. In Spain, "¡Bingo!" would mean that the game is over. */
export function shoutFor({ prizes, prize }: NightView): string {
  return t('web.night.shout', { pattern: prizes[prize]!.pattern });
}
