import type { Format, Odds, OddsQuestion, Pattern } from '@parlour/engine/internal/bingo';

/** A question, with the format and the pattern that it names. */
export interface Asked {
  readonly question: OddsQuestion;
  readonly format: Format;
  readonly pattern: Pattern;
}

export interface Answer {
  readonly question: OddsQuestion;
  readonly odds: Odds;
  readonly alone: Odds;
}

/** Makes this worker the other end of `useOdds`. */
export function serveOdds(workOut: (asked: Asked) => Odds): void {
  // A lone ticket's odds do not change as the slider moves.
  let kept: { key: string; alone: Odds } | undefined;
  addEventListener('message', ({ data: asked }: MessageEvent<Asked>) => {
    const { question } = asked;
    const key = `${question.format} ${question.pattern} ${question.balls} ${question.skipColumns}`;
    if (kept?.key !== key) {
      kept = {
        key,
        alone: workOut({ ...asked, question: { ...question, tickets: 1, twoCards: false } }),
      };
    }
    const { alone } = kept;
    const odds = question.tickets === 1 ? alone : workOut(asked);
    postMessage({ question, odds, alone } satisfies Answer);
  });
}
