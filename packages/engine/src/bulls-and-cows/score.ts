import { phrase, type Phrase } from '@parlour/messages';

/** A secret or a guess. It is text because a code may start with 0. */
export type Code = string;

/** The answer to a guess. */
export interface Reply {
  /** Right digits in the right place. */
  readonly bulls: number;
  /** Right digits in another place. */
  readonly cows: number;
}

/** A guess with its reply. */
export interface Clue extends Reply {
  readonly guess: Code;
}

/** Scores a guess. Each digit of the secret answers for at most one digit of the guess. */
export function score(secret: Code, guess: Code): Reply {
  const unmatched = [...secret];
  let bulls = 0;
  let shared = 0;
  for (let place = 0; place < guess.length; place++) {
    if (guess[place] === secret[place]) bulls++;
    const match = unmatched.indexOf(guess[place]!);
    if (match < 0) continue;
    unmatched[match] = '';
    shared++;
  }
  return { bulls, cows: shared - bulls };
}

/** "1 bull, 2 cows". */
export function describeReply({ bulls, cows }: Reply): Phrase {
  return phrase('bulls.reply', { bulls, cows });
}

/** Every reply to a code of this length, the win last. A lone misplaced digit has nowhere to go. */
export function possibleReplies(length: number): Reply[] {
  const replies: Reply[] = [];
  for (let bulls = 0; bulls <= length; bulls++) {
    const mostCows = bulls === length - 1 ? 0 : length - bulls;
    for (let cows = 0; cows <= mostCows; cows++) replies.push({ bulls, cows });
  }
  return replies;
}

/** A reply as clues and strategy trees write it: "1/2". */
export function formatReply({ bulls, cows }: Reply): string {
  return `${bulls}/${cows}`;
}

export function sameReply(one: Reply, other: Reply): boolean {
  return one.bulls === other.bulls && one.cows === other.cows;
}

/** Whether a clue could have been given about this secret. */
export function fitsClue(secret: Code, clue: Clue): boolean {
  return sameReply(score(secret, clue.guess), clue);
}

export function isWin({ guess, bulls }: Clue): boolean {
  return bulls === guess.length;
}
