// What a host is told of prizes that may go astray.
import { list, phrase, type Words } from '@parlour/messages';
import type { AnnouncedGame } from './announce.ts';
import { unwonPrizes, type Hall } from './hall.ts';
import type { Claim } from './state.ts';
import { nameOpenPrize, namePrize, nameWinners } from './words.ts';

/** What the host must tell those who had the open prize, and lost it to an earlier win. */
export function describeBeaten(beaten: readonly Claim[]): Words {
  return phrase('night.beaten', { winners: nameWinners(beaten), count: beaten.length });
}

export function warnOfEnding(hall: Hall, unclaimed: number): Words {
  const unwon = nameUnwon(hall);
  return list(
    [
      unwon && phrase('night.ending.unwon', { prizes: unwon }),
      unclaimed > 0 &&
        phrase('night.ending.unclaimed', {
          prize: nameOpenPrize(hall),
          unclaimed: describeUnclaimed(unclaimed),
        }),
      phrase('night.ending.reveals'),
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

/** "2 cards have it, unclaimed". */
export function describeUnclaimed(count: number): Words {
  return phrase('night.unclaimed', { count });
}

/** The prizes of a game that nobody has won, if there are any. */
export function nameUnwon(game: AnnouncedGame): Words | undefined {
  const names = unwonPrizes(game).map((prize) => namePrize(game.format, prize));
  return names.length > 0 ? list(names) : undefined;
}
