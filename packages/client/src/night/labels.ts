import {
  namePrize,
  unwonPrizes,
  winnersOfOpen,
  type NightView,
} from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';

/** What the move `next` would do. There is nothing after the last game, or while all prizes are open. */
export function nameNext(view: NightView): string | undefined {
  const { status, game, games, format, prizes, prize, together, closed } = view;
  if (status === 'ended')
    return game < games && !closed ? t('screen.night.start-game', { game: game + 1 }) : undefined;
  if (together && unwonPrizes(view).length > 0)
    return winnersOfOpen(view).length > 0 ? t('screen.night.play-on') : undefined;
  const coming = together ? undefined : prizes[prize + 1];
  return coming
    ? t('screen.night.next-prize', { prize: namePrize(format, coming) })
    : t('screen.night.end-game', { game });
}

/** Whether to offer `back`. Of prizes that are open at once, one stays closed after the next ball. */
export function canGoBack({ status, open, winners, called, prize }: NightView): boolean {
  if (status === 'ended') return false;
  return open
    ? winners.some((winner) => !open.includes(winner.prize) && winner.wonAt === called.length)
    : prize > 0;
}
