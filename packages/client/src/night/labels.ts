import { namePrize, type NightView } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';

/** What the move `next` would do. After the last game there is nothing. */
export function nameNext({
  status,
  game,
  games,
  format,
  prizes,
  prize,
  closed,
}: NightView): string | undefined {
  if (status === 'ended')
    return game < games && !closed ? t('screen.night.start-game', { game: game + 1 }) : undefined;
  const coming = prizes[prize + 1];
  return coming
    ? t('screen.night.next-prize', { prize: namePrize(format, coming) })
    : t('screen.night.end-game', { game });
}
