import { describeLength, type Desk } from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import { formatOf } from '@parlour/engine/internal/bingo';
import {
  describeForecastChance,
  forecastGame,
  namePage,
  namePrize,
  parseProgramme,
  planMove,
  type NightView,
} from '@parlour/engine/internal/night';
import { list, lower, say, t } from '@parlour/messages';
import { orElse, type Lines } from './line-word.ts';
import { countExpected } from './words.ts';

/** The games that have not begun, each with its expected length if the cards are known. */
export function describeProgramme(view: NightView): Lines {
  const { unplayed, firstUnplayed } = view.host!;
  const cards = countExpected(view);
  return unplayed.flatMap((plan, index) => {
    const planned = {
      game: firstUnplayed + index,
      format: list([formatOf(plan).name, !!plan.page && lower(namePage(plan.page))], ', '),
      // They are named as `plan` reads them.
      patterns: plan.prizes.map(({ pattern }) => pattern).join(', '),
    };
    if (cards === 0) return t('terminal.desk.line.planned', planned);
    const { calls, jackpots } = forecastGame(plan, cards);
    const chances = jackpots.flatMap((chance, prize) => {
      if (chance === undefined) return [];
      const name = namePrize(plan.format, plan.prizes[prize]!);
      const odds = t('terminal.desk.plan.jackpot-chance', {
        chance: describeForecastChance(chance),
      });
      return `  ${say(list([name, odds], ' · '))}`;
    });
    return [
      t('terminal.desk.line.planned-length', { ...planned, length: describeLength(calls) }),
      ...chances,
    ];
  });
}

export async function replan(desk: Desk, text: string): Promise<Lines> {
  if (text !== '') {
    const games = unwrap(parseProgramme(text === 'none' ? [] : text.split(';'), 0));
    unwrap(await desk.play(planMove(games)));
  }
  return orElse(describeProgramme(desk.snapshot().view), t('terminal.desk.line.no-plan'));
}
