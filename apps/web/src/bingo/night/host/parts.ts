// What the desk's page opens without; see with-parts.tsx.
export { Claim } from './claim.tsx';
export { Correction } from './correction.tsx';
export { EndGame } from './end-game.tsx';
export { Fairness } from './fairness.tsx';
export { Standing } from './standing.tsx';
export { IntervalDialog, IntervalUnderWay } from './interval.tsx';
export { OpenPrizes } from './open-prizes.tsx';
