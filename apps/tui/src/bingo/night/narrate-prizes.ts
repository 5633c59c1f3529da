import { isDeepStrictEqual } from 'node:util';
import {
  countWinners,
  describeBeaten,
  describeNight,
  describeWinners,
  namePrize,
  openPrizes,
  winnersOfOpen,
  winnersOfPrize,
  type NightView,
} from '@parlour/engine/internal/night';
import { phrase, type Words } from '@parlour/messages';
import { describePay } from './words.ts';

type Line = Words | false | undefined;

/** Words are data until they are said, so what counts as new is the same in every language. */
export function ifNew<Facts>(
  describe: (facts: Facts) => Line,
  earlier: Facts | undefined,
  now: Facts,
): Line {
  const words = describe(now);
  return !(earlier && isDeepStrictEqual(describe(earlier), words)) && words;
}

/** What has become of a game's prizes since `before`, and how the night then stands. */
export function narratePrizes(before: NightView | undefined, view: NightView): Line[] {
  const { prizes, together, drawTies, interval, status, undrawn, host } = view;
  const each = (narrate: (prize: number) => Line | Line[]): Line[] =>
    [...prizes.keys()].flatMap(narrate);
  const pay = (prize: number): Line => ifNew((game) => describePay(game, prize), before, view);
  const standing = ifNew(describeNight, before, view);
  const first = before ? each((prize) => beatenFor(before, view, prize)) : [];
  const lapses = each((prize) => ifNew((game) => describeLapse(game, prize), before, view));
  if (!together && !drawTies) return [...first, ...lapses, standing, ...each(pay)];

  // Here a prize may be settled as it closes, or while others are won, so each is told by itself.
  const results = each((prize) => [narrateWinners(before, view, prize), pay(prize)]);
  const namesWinners = !interval && status !== 'ended' && winnersOfOpen(view).length > 0;
  const isNewTie = undrawn && !isDeepStrictEqual(undrawn, before?.undrawn);
  return [
    ...first,
    ...lapses,
    ...results,
    host && isNewTie && phrase('terminal.desk.narrate.draw-lots', { command: 'draw-lots' }),
    !namesWinners && standing,
  ];
}

function narrateWinners(before: NightView | undefined, view: NightView, prize: number): Line {
  if (before && describeWinners(before, prize) && !describeWinners(view, prize))
    return phrase('terminal.desk.narrate.unwon', { prize: nameOf(view, prize) });
  const isReopened =
    before && !openPrizes(before).includes(prize) && openPrizes(view).includes(prize);
  return ifNew((game) => describeWinners(game, prize), isReopened ? undefined : before, view);
}

function beatenFor(before: NightView, view: NightView, prize: number): Line {
  const [winner] = winnersOfPrize(view, prize);
  if (!winner || !openPrizes(view).includes(prize)) return false;
  if (before.corrections?.length !== view.corrections?.length) return false;
  const beaten = winnersOfPrize(before, prize).filter(({ wonAt }) => wonAt > winner.wonAt);
  return beaten.length > 0 && describeBeaten(beaten, countWinners(before, prize));
}

function describeLapse(view: NightView, prize: number): Line {
  const { within = Infinity } = view.prizes[prize]!;
  const isTaken = winnersOfPrize(view, prize).some(({ wonAt }) => wonAt <= within);
  if (view.called.length <= within || isTaken) return false;
  return phrase('terminal.desk.narrate.lapsed', { prize: nameOf(view, prize), within });
}

function nameOf({ format, prizes }: NightView, prize: number): Words {
  return namePrize(format, prizes[prize]!);
}
