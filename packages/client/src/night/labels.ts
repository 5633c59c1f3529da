import type { NightView } from '@parlour/engine/internal/night';

/** The ways to mend a drum's call, by their moves. */
export const CORRECTIONS = {
  correct: { label: 'It was another ball', asks: 'The right ball' },
  insert: { label: 'A ball before it was missed', asks: 'The missed ball' },
  strike: { label: 'It was never drawn', asks: undefined },
} as const;

export type CorrectionVerb = keyof typeof CORRECTIONS;

export const CORRECTION_ADVICE =
  'Every win of this game is judged again, except that a card from elsewhere must be checked by eye.';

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
