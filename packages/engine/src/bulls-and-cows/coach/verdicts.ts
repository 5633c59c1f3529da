import { decimal, list, phrase, type Phrase, type Words } from '@parlour/messages';
import { isWin } from '../score.ts';
import { formatGuesses } from '../words.ts';
import type { Review, ReviewTurn } from './review.ts';

export const VERDICTS = ['best', 'good', 'loose', 'costly'] as const;

export type Verdict = (typeof VERDICTS)[number];

/** Luck within this many guesses is not worth a word. */
const ORDINARY_LUCK = 0.25;

/** Any less shows as 0.00. */
const LEAST_LUCK = 0.005;

/** A word for a guess. It depends on the choice alone, never on the reply. */
export function verdictOf({ lost, wasted }: ReviewTurn): Verdict {
  if (wasted) return 'costly';
  if (lost === 0) return 'best';
  return lost < 0.1 ? 'good' : lost < 0.5 ? 'loose' : 'costly';
}

export function nameVerdict(verdict: Verdict): Phrase {
  return phrase('review.verdict', { verdict });
}

/** Luck with its sign: "+0.42", "−1.10" or "0.00". */
export function formatLuck(luck: number): Words {
  if (Math.abs(luck) < LEAST_LUCK) return decimal(0, 2);
  const size = decimal(Math.abs(luck), 2);
  return luck > 0 ? phrase('review.good-luck', { size }) : phrase('review.bad-luck', { size });
}

export function commentOn(turn: ReviewTurn): Words {
  return list([describeChoice(turn), describeLuck(turn)], ' ');
}

export function summarise({ expectedGuesses, turns, lost, luck, exact }: Review): Words {
  const amount = (guesses: number): { guesses: Words } => {
    const number = formatGuesses(guesses);
    return { guesses: exact ? number : phrase('review.about', { number }) };
  };
  const isWasted = turns.at(-1)?.wasted;
  const allBest = exact
    ? phrase('review.summary.all-best')
    : phrase('review.summary.all-best-estimated');
  const sentences = [
    phrase('review.summary.perfect', amount(expectedGuesses)),
    lost === 0
      ? turns.length > 0 && !isWasted && allBest
      : phrase('review.summary.lost', amount(lost)),
    isWasted && phrase('review.summary.wasted'),
    luck >= LEAST_LUCK && phrase('review.summary.lucky', amount(luck)),
    luck <= -LEAST_LUCK && phrase('review.summary.unlucky', amount(-luck)),
  ];
  return list(sentences, ' ');
}

function describeChoice(turn: ReviewTurn): Phrase {
  const { before, remaining, best, lost } = turn;
  if (turn.wasted) return phrase('review.choice.wasted', { best });
  if (lost === 0) return before === 1 ? phrase('review.choice.only') : phrase('review.choice.best');
  if (before === 1) return phrase('review.choice.missed', { best });
  const cost = { best, guesses: formatGuesses(lost) };
  if (remaining === before) return phrase('review.choice.useless', cost);
  return verdictOf(turn) === 'good'
    ? phrase('review.choice.good', cost)
    : phrase('review.choice.worse', cost);
}

function describeLuck(turn: ReviewTurn): Phrase | undefined {
  if (isWin(turn) && turn.before > 1) return phrase('review.luck.hit', { secrets: turn.before });
  if (Math.abs(turn.luck) < ORDINARY_LUCK) return undefined;
  return turn.luck > 0 ? phrase('review.luck.more') : phrase('review.luck.less');
}

/** Less than this would show as nothing lost. */
const LEAST_LOSS = 0.005;

/** The index of the guess that lost most, the earliest of equals, if any lost something. */
export function costliestTurn({ turns }: Review): number | undefined {
  const most = Math.max(...turns.map(({ lost }) => lost));
  return most < LEAST_LOSS ? undefined : turns.findIndex(({ lost }) => lost === most);
}
