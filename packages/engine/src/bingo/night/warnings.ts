// What a host is told of prizes that may go astray.
import { list, phrase, type Words } from '@parlour/messages';
import type { AnnouncedGame } from './announce.ts';
import { openPrizes, unwonPrizes, type Hall } from './hall.ts';
import { unclaimedByPrize } from './judging/closeness.ts';
import type { Claim } from './state.ts';
import type { NightView } from './view.ts';
import { namePrize, nameWinners } from './words.ts';

/** What the host must tell those who had the open prize, and lost it to an earlier win. */
export function describeBeaten(beaten: readonly Claim[], count: number = beaten.length): Words {
  return phrase('night.beaten', { winners: nameWinners(beaten, count), count });
}

export function warnOfEnding(
  hall: Hall & Pick<NightView, 'shouts'>,
  unclaimed: readonly number[],
): Words {
  const unwon = nameUnwon(hall);
  return list(
    [
      hall.noCaller && hall.shouts && phrase('night.ending.shouts', { count: hall.shouts.length }),
      unwon && phrase('night.ending.unwon', { prizes: unwon }),
      ...wordsOfUnclaimed(hall, unclaimed).map((words) => phrase('night.ending.unclaimed', words)),
      hall.noCaller ? phrase('night.ending.no-more-claims') : phrase('night.ending.reveals'),
    ],
    ' ',
  );
}

export function warnOfClosing({ status, game, games }: Hall & { games: number }): Words {
  return list(
    [
      status !== 'ended' && phrase('night.closing.ends-game', { game }),
      games > game && phrase('night.closing.unplayed', { count: games - game }),
      phrase('night.closing.final'),
    ],
    ' ',
  );
}

/** "2 cards have it, unclaimed", for each such prize, and after its name if several are open. */
export function describeUnclaimed(hall: Hall, unclaimed: readonly number[]): Words[] {
  return wordsOfUnclaimed(hall, unclaimed).map((words) =>
    openPrizes(hall).length > 1 ? phrase('night.unclaimed-prize', words) : words.unclaimed,
  );
}

function wordsOfUnclaimed(
  hall: Hall,
  unclaimed: readonly number[],
): { prize: Words; unclaimed: Words }[] {
  return unclaimedByPrize(hall, unclaimed).map(({ prize, serials }) => ({
    prize: namePrize(hall.format, hall.prizes[prize]!),
    unclaimed: phrase('night.unclaimed', { count: serials.length }),
  }));
}

/** The prizes of a game that nobody has won, if there are any. */
export function nameUnwon(game: AnnouncedGame): Words | undefined {
  const names = unwonPrizes(game).map((prize) => namePrize(game.format, prize));
  return names.length > 0 ? list(names) : undefined;
}
