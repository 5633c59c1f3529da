// The house rules of a game and its prizes, which the planner keeps folded away.
import {
  canSkipColumns,
  describeReading,
  nameShare,
  warnOfGoods,
  withRules,
  withTerms,
} from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import {
  isTogether,
  money,
  namePrize,
  parseGamePlan,
  parseReward,
  type GamePlan,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { Question } from '../../../screen/dialogs.tsx';
import type { Editing, PlanRow } from './rows.tsx';
import type { Length } from './use-lengths.ts';

/** The rows of one game's rules, and then those of each prize. */
export function ruleRows(editing: Editing, index: number, length: Length | undefined): PlanRow[] {
  const { draft, apply } = editing;
  const game = draft.games[index]!;
  const put = (change: Parameters<typeof withRules>[1]): void =>
    apply({ games: draft.games.with(index, withRules(game, change)) });
  const together = isTogether(game);
  const rows: (PlanRow | false)[] = [
    {
      label: t('terminal.rules.order'),
      value: together ? t('terminal.rules.together') : t('terminal.rules.in-turn'),
      aside: length?.about,
      hint: t('terminal.rules.order-hint'),
      change: () => put({ together: !together }),
    },
    game.deck !== undefined && {
      label: t('terminal.deck.rule.caller'),
      value: game.noCaller ? t('terminal.deck.rule.uncalled') : t('terminal.deck.rule.called'),
      hint: t('terminal.deck.rule.hint'),
      change: () => put({ noCaller: !game.noCaller }),
    },
    canSkipColumns(game) && {
      label: t('terminal.rules.columns'),
      value: game.skipColumns ? t('terminal.rules.skipped') : t('terminal.rules.drawn'),
      hint: t('terminal.rules.columns-hint'),
      change: () => put({ skipColumns: !game.skipColumns }),
    },
    {
      label: t('terminal.rules.ties'),
      value: game.drawTies ? t('terminal.rules.by-lot') : t('terminal.rules.shared'),
      hint: t('terminal.rules.ties-hint'),
      change: () => put({ drawTies: !game.drawTies }),
    },
    ...game.prizes.flatMap((_, at) => prizeRuleRows(editing, index, at, length?.jackpots[at])),
  ];
  return rows.filter((row) => row !== false);
}

/** The place among those rows of a prize's first. */
export function rowOfPrize(game: GamePlan, at: number): number {
  const first = (game.deck ?? canSkipColumns(game)) ? 3 : 2;
  if (game.noCaller) return first + at;
  return game.prizes.slice(0, at).reduce((row, { within }) => row + (within ? 4 : 3), first);
}

function prizeRuleRows(
  editing: Editing,
  index: number,
  at: number,
  chance: string | undefined,
): PlanRow[] {
  const { draft, apply, ask } = editing;
  const { format, prizes, noCaller } = draft.games[index]!;
  const prize = prizes[at]!;
  const { pattern, reward, within, consolation, twoCards } = prize;
  const title = say(namePrize(format, { pattern }));
  const currency = draft.prices?.currency;
  const jackpot: Question = {
    title,
    question: t('terminal.rules.within-question'),
    hint: t('terminal.rules.within-hint'),
    initial: String(within ?? ''),
    draft: `within ${pattern}`,
  };
  const rows: (PlanRow | false)[] = [
    {
      label: title,
      value: reward,
      aside: asideOfReward(reward, currency),
      isHeading: true,
      hint: t('terminal.rules.reward-hint'),
      change: () => askReward(editing, index, at, 'reward'),
    },
    !noCaller && {
      label: `  ${t('terminal.rules.cards')}`,
      value: twoCards ? t('terminal.rules.two-cards') : t('terminal.rules.one-card'),
      hint: t('terminal.rules.cards-hint'),
      change: () => apply(putPrize(editing, index, at, withTerms(prize, { twoCards: !twoCards }))),
    },
    !noCaller && {
      label: `  ${t('night.jackpot-word')}`,
      value: within ? t('terminal.rules.within', { within }) : t('terminal.desk.no'),
      hint: chance ? `${chance}. ${t('terminal.rules.chance-hint')}` : jackpot.hint,
      change: () =>
        ask(jackpot, (calls) =>
          putPrize(editing, index, at, {
            ...prize,
            within: calls,
            ...(calls === '' && { consolation: '' }),
          }),
        ),
    },
    within !== undefined && {
      label: `  ${t('terminal.rules.consolation')}`,
      value: consolation ?? t('terminal.desk.sell.none'),
      aside: asideOfReward(consolation, currency),
      hint: t('terminal.rules.consolation-hint'),
      change: () => askReward(editing, index, at, 'consolation'),
    },
  ];
  return rows.filter((row) => row !== false);
}

/** Asks what a winner gets, and shows how the answer will be read. */
export function askReward(
  editing: Editing,
  index: number,
  at: number,
  field: 'reward' | 'consolation',
): void {
  const { games, prices } = editing.draft;
  const { format, prizes } = games[index]!;
  const { pattern, [field]: initial } = prizes[at]!;
  const question: Question = {
    title: say(namePrize(format, { pattern })),
    question:
      field === 'reward'
        ? t('terminal.desk.plan.reward-question')
        : t('terminal.rules.consolation-question'),
    hint: prices && t('terminal.rules.reward-hint'),
    initial,
    draft: field === 'reward' ? pattern : `${field} ${pattern}`,
    preview: (text) =>
      prices && text.trim()
        ? [warnOfGoods(text, prices.currency) ?? describeReading(text, prices.currency)]
        : [],
  };
  editing.ask(question, (text) => {
    unwrap(parseReward(text, prices?.currency));
    return putPrize(editing, index, at, withTerms(prizes[at]!, { [field]: text }));
  });
}

/** A reward as the accounts take it, short enough to stand beside it in a row. */
export function asideOfReward(text: string | undefined, currency?: string): string | undefined {
  const read = text && currency ? parseReward(text, currency) : undefined;
  if (!read?.ok) return undefined;
  const reward = read.value;
  if (reward.kind === 'goods') return t('terminal.rules.goods');
  if (reward.kind === 'sum') return say(money(reward.amount, currency!));
  return t('terminal.rules.share', { share: nameShare(reward.parts) });
}

/** The games with one prize replaced. It may hold what was typed, which the engine reads. */
function putPrize(
  { draft: { games } }: Editing,
  index: number,
  at: number,
  prize: object,
): { games: GamePlan[] } {
  const game = games[index]!;
  const prizes = game.prizes.map((old, place) => (place === at ? prize : old));
  return { games: games.with(index, unwrap(parseGamePlan({ ...game, prizes }))) };
}
