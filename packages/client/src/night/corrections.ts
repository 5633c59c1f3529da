import { phrase } from '@parlour/messages';

/** The ways to mend a drum's call, by their moves. */
export const CORRECTIONS = {
  correct: {
    label: phrase('screen.night.mend.correct'),
    asks: phrase('screen.night.mend.right-ball'),
  },
  insert: {
    label: phrase('screen.night.mend.insert'),
    asks: phrase('screen.night.mend.missed-ball'),
  },
  strike: { label: phrase('screen.night.mend.strike'), asks: undefined },
} as const;

export type CorrectionVerb = keyof typeof CORRECTIONS;

export const CORRECTION_ADVICE = phrase('screen.night.mend.advice');
