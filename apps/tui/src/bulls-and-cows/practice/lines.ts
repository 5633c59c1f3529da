import { describeRulesIn } from '@parlour/client/internal/bulls-and-cows';
import { Session, type Wish } from '@parlour/engine';
import { bullsGame } from '@parlour/engine/internal/bulls-and-cows';
import {
  describeSlip,
  findSlip,
  puzzleGame,
  type PuzzleConfig,
} from '@parlour/engine/internal/practice';
import { t } from '@parlour/messages';
import { print } from '../../cli/output.ts';
import { linePlatform } from '../../storage/line-platform.ts';
import { platform } from '../../storage/platform.ts';
import { coach } from '../coach/remote.ts';
import { openTalk, type Talk } from '../colours/talk.ts';
import { withPrompter } from '../lines/ask.ts';
import { playRound } from '../lines/round.ts';
import { playSeries, playWithNotices } from '../lines/series.ts';

export function playPuzzleLines(wish: Wish<PuzzleConfig>): Promise<void> {
  let talk: Talk;
  return playSeries(wish, {
    game: puzzleGame,
    async introduce(rules) {
      talk = await openTalk(rules);
      print(t('screen.practice.task', { rules: describeRulesIn(talk.colours, rules) }));
    },
    play: (session, prompter) => playRound(session, prompter, false, talk),
    next: (config) => config,
  });
}

/** Plays on from just before the player's costliest guess. */
export async function replaySlipLines(): Promise<void> {
  const slip = await findSlip(platform.store, (round) => coach().review(round));
  if (!slip) return print(t('screen.practice.no-slip'));
  const talk = await openTalk(slip.retry);
  print(talk.say(describeSlip(slip)));
  const session = await Session.open(bullsGame, await linePlatform(), { config: slip.retry });
  await withPrompter((prompter) =>
    playWithNotices(session, prompter, () => playRound(session, prompter, false, talk), false),
  );
  print(t('terminal.bulls.lines.game-over'));
}
