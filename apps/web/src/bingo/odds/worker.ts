import { oddsOf, type Odds, type OddsQuestion } from '@parlour/engine/internal/bingo';

export interface Answer {
  readonly question: OddsQuestion;
  readonly odds: Odds;
  readonly alone: Odds;
}

/** A lone ticket's odds do not change as the slider moves. */
let kept: { key: string; alone: Odds } | undefined;

addEventListener('message', ({ data: question }: MessageEvent<OddsQuestion>) => {
  const key = `${question.format} ${question.pattern} ${question.balls}`;
  if (kept?.key !== key) kept = { key, alone: oddsOf({ ...question, tickets: 1 }) };
  const { alone } = kept;
  const odds = question.tickets === 1 ? alone : oddsOf(question);
  postMessage({ question, odds, alone } satisfies Answer);
});
