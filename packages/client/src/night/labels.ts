import type { NightView } from '@parlour/engine/internal/night';

/** What the move `next` would do. After the last game there is nothing. */
export function nameNext({
  status,
  game,
  games,
  prizes,
  prize,
  closed,
}: NightView): string | undefined {
  if (status === 'ended') return game < games && !closed ? `Start game ${game + 1}` : undefined;
  const coming = prizes[prize + 1];
  return coming ? `Next prize: ${coming.title}` : `End game ${game}`;
}
