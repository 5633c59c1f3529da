import { phrase, type Words } from '@parlour/messages';
import { money } from '../../money.ts';
import type { FormatId } from '../formats.ts';
import type { AnnouncedGame, AnnouncedPrize } from './announce.ts';
import { countWinners } from './hall.ts';
import type { Guest } from './state.ts';
import { missesJackpot } from './takings/rewards.ts';
import type { NightView } from './view.ts';
import { nameWithReward } from './words.ts';

/** A prize that one of a guest's cards has taken. */
export interface Win {
  readonly game: number;
  readonly format: FormatId;
  readonly prize: AnnouncedPrize;
  readonly serial: number;
  readonly wonAt: number;
  /** Set if the game had no caller, so that `wonAt` means nothing. */
  readonly isUncalled?: true;
  /** Whether another card won it on the same call. */
  readonly isShared: boolean;
  /** The guest's part in minor units, if the prize is money. */
  readonly paid?: number;
  readonly currency?: string;
}

export function winsIn(game: AnnouncedGame, { serials }: Guest): Win[] {
  return game.winners
    .filter(({ prize, serial }) => serials.includes(serial!) && !game.undrawn?.includes(prize))
    .map(({ prize, serial, wonAt, paid }) => ({
      game: game.game,
      format: game.format,
      prize: game.prizes[prize]!,
      serial: serial!,
      wonAt,
      ...(game.noCaller && { isUncalled: true }),
      isShared: countWinners(game, prize) > 1,
      ...(paid !== undefined && { paid, currency: game.currency! }),
    }));
}

/** Every win of the night so far, from a guest's view. */
export function winsOf(view: NightView): Win[] {
  return view.you ? [...(view.you.pastWins ?? []), ...winsIn(view, view.you)] : [];
}

/** What a guest is to collect. */
export function nameWinnings({ prize, wonAt, paid, currency }: Win): Words | undefined {
  if (paid !== undefined) return money(paid, currency!);
  return missesJackpot(prize, wonAt) ? prize.consolation : prize.reward;
}

/** A win in a line: "Game 2: Line (A cake), card 17 on call 31, shared". */
export function describeWin(win: Win): Words {
  const { game, format, prize, serial, wonAt, isShared } = win;
  const values = {
    game,
    prize: nameWithReward(format, prize, nameWinnings(win) ?? ''),
    serial,
    shared: String(isShared),
  };
  return win.isUncalled
    ? phrase('night.win-uncalled', values)
    : phrase('night.win', { ...values, call: wonAt });
}
