// What the desk's page opens without; see with-parts.tsx.
export { Claim } from './claim.tsx';
export { EndGame } from './end-game.tsx';
export { Fairness } from './fairness.tsx';
export { describeWhoWins } from '../takings/who-wins.ts';
export { Standing } from './standing.tsx';
export { IntervalDialog, IntervalUnderWay } from './interval.tsx';
export { CorrectCall, DrawQuestion, Pace } from './mode-controls.tsx';
export { OpenPrizes } from './open-prizes.tsx';
