import { describeLength, warnOfChangedDecks, type Desk } from '@parlour/client/internal/night';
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
import { tell } from '../../cli/output.ts';
import { describeOutlook, shareAsked } from './deck-words.ts';
import { readGameLines } from './game-lines.ts';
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
    const outlook = plan.deck ? describeOutlook(plan, cards).map((words) => `  ${say(words)}`) : [];
    if (cards === 0 || plan.noCaller) return [t('terminal.desk.line.planned', planned), ...outlook];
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
      t('terminal.desk.line.planned-length', {
        ...planned,
        length: describeLength(calls, calls * shareAsked(plan)),
      }),
      ...outlook,
      ...chances,
    ];
  });
}

export async function replan(desk: Desk, text: string): Promise<Lines> {
  if (text !== '') {
    const { view, host } = desk.snapshot();
    const usual = host.deck
      ? { format: view.format, deck: host.deck }
      : host.unplayed.find(({ deck }) => deck);
    const lines = await readGameLines(text === 'none' ? [] : text.split(';'), usual);
    const games = unwrap(parseProgramme(lines, 0));
    const warning = warnOfChangedDecks(view, games);
    unwrap(await desk.play(planMove(games)));
    if (warning) tell(say(warning));
  }
  return orElse(describeProgramme(desk.snapshot().view), t('terminal.desk.line.no-plan'));
}
