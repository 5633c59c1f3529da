/** The ways to mend a drum's call, by their moves. */
export const CORRECTIONS = {
  correct: { label: 'It was another ball', asks: 'The right ball' },
  insert: { label: 'A ball before it was missed', asks: 'The missed ball' },
  strike: { label: 'It was never drawn', asks: undefined },
} as const;

export type CorrectionVerb = keyof typeof CORRECTIONS;

export const CORRECTION_ADVICE =
  'Every win of this game is judged again, except that a card from elsewhere must be checked by eye.';
