// The house rules of a game and its prizes, which the planner keeps folded away.
import { nameShare } from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import {
  isTogether,
  money,
  namePrize,
  parseGamePlan,
  parseReward,
  type GamePlan,
  type PrizePlan,
} from '@parlour/engine/internal/night';
import { list, say, t } from '@parlour/messages';
import type { Question } from '../../../screen/dialogs.tsx';
import type { Editing, PlanRow } from './rows.tsx';
import type { Length } from './use-lengths.ts';

/** The rows of one game's rules, and then those of each prize. */
export function ruleRows(editing: Editing, index: number, length: Length | undefined): PlanRow[] {
  const { draft, apply } = editing;
  const game = draft.games[index]!;
  const put = (change: Partial<GamePlan>): void =>
    apply({ games: draft.games.with(index, unwrap(parseGamePlan({ ...game, ...change }))) });
  const together = isTogether(game);
  return [
    {
      label: t('terminal.rules.order'),
      value: together ? t('terminal.rules.together') : t('terminal.rules.in-turn'),
      aside: length?.about,
      hint: t('terminal.rules.order-hint'),
      change: () => put({ together: !together }),
    },
    {
      label: t('terminal.rules.columns'),
      value: game.skipColumns ? t('terminal.rules.skipped') : t('terminal.rules.drawn'),
      hint: t('terminal.rules.columns-hint'),
      change: () => put({ skipColumns: toggled(game.skipColumns) }),
    },
    {
      label: t('terminal.rules.ties'),
      value: game.drawTies ? t('terminal.rules.by-lot') : t('terminal.rules.shared'),
      hint: t('terminal.rules.ties-hint'),
      change: () => put({ drawTies: toggled(game.drawTies) }),
    },
    ...game.prizes.flatMap((_, at) => prizeRuleRows(editing, index, at, length?.jackpots[at])),
  ];
}

/** The place among those rows of a prize's first. */
export function rowOfPrize({ prizes }: GamePlan, at: number): number {
  return prizes.slice(0, at).reduce((row, { within }) => row + (within ? 4 : 3), 3);
}

function prizeRuleRows(
  editing: Editing,
  index: number,
  at: number,
  chance: string | undefined,
): PlanRow[] {
  const { draft, apply, ask } = editing;
  const { format, prizes } = draft.games[index]!;
  const { pattern, reward, within, consolation, twoCards } = prizes[at]!;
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
      aside: readReward(reward, currency),
      isHeading: true,
      hint: t('terminal.rules.reward-hint'),
      change: () => askReward(editing, index, at, 'reward'),
    },
    {
      label: `  ${t('terminal.rules.cards')}`,
      value: twoCards ? t('terminal.rules.two-cards') : t('terminal.rules.one-card'),
      hint: t('terminal.rules.cards-hint'),
      change: () => apply(withTerms(editing, index, at, { twoCards: toggled(twoCards) })),
    },
    {
      label: `  ${t('night.jackpot-word')}`,
      value: within ? t('terminal.rules.within', { within }) : t('terminal.desk.no'),
      hint: chance ? `${chance}. ${t('terminal.rules.chance-hint')}` : jackpot.hint,
      change: () =>
        ask(jackpot, (calls) =>
          withTerms(editing, index, at, {
            within: calls,
            ...(calls === '' && { consolation: '' }),
          }),
        ),
    },
    within !== undefined && {
      label: `  ${t('terminal.rules.consolation')}`,
      value: consolation ?? t('terminal.desk.sell.none'),
      aside: readReward(consolation, currency),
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
    preview(text) {
      const reading = readReward(text.trim(), prices?.currency);
      return reading ? [t('terminal.rules.read-as', { reading })] : [];
    },
  };
  editing.ask(question, (text) => {
    unwrap(parseReward(text, prices?.currency));
    return withTerms(editing, index, at, { [field]: text });
  });
}

/** How the accounts will take a reward. Without a currency they take none. */
export function readReward(text: string | undefined, currency?: string): string | undefined {
  const read = text && currency ? parseReward(text, currency) : undefined;
  if (!read?.ok) return undefined;
  const reward = read.value;
  if (reward.kind === 'goods') return t('terminal.rules.goods');
  if (reward.kind === 'sum') return say(money(reward.amount, currency!));
  return t('terminal.rules.share', { share: nameShare(reward.parts) });
}

/** "at once, lots": the rules that a game has, in a word or two each. */
export function nameRules({ together, skipColumns, drawTies }: GamePlan): string {
  const rules = [
    together === true && t('terminal.rules.together'),
    together === false && t('terminal.rules.in-turn'),
    skipColumns && t('terminal.rules.skips'),
    drawTies && t('terminal.rules.lots'),
  ];
  return say(list(rules, ', '));
}

function withTerms(
  { draft: { games } }: Editing,
  index: number,
  at: number,
  terms: Partial<Record<keyof PrizePlan, unknown>>,
): { games: GamePlan[] } {
  const game = games[index]!;
  const prizes = game.prizes.map((prize, place) => (place === at ? { ...prize, ...terms } : prize));
  return { games: games.with(index, unwrap(parseGamePlan({ ...game, prizes }))) };
}

function toggled(rule: true | undefined): true | undefined {
  return rule ? undefined : true;
}
