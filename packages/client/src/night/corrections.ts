import type { NightView } from '@parlour/engine/internal/night';
import { phrase, type Words } from '@parlour/messages';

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

type Corrections = Record<
  CorrectionVerb,
  { readonly label: Words; readonly asks: Words | undefined }
>;

/** The same in the words of this game, whose balls may be a deck's items. */
export function correctionsOf({ deck }: NightView): Corrections {
  if (!deck) return CORRECTIONS;
  return {
    ...CORRECTIONS,
    correct: {
      label: phrase('screen.night.mend.correct-item'),
      asks: phrase('screen.night.mend.right-item'),
    },
    insert: {
      label: phrase('screen.night.mend.insert-item'),
      asks: phrase('screen.night.mend.missed-item'),
    },
  };
}

export const CORRECTION_ADVICE = phrase('screen.night.mend.advice');
