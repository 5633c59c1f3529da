import { phrase, type Words } from '@parlour/messages';
import type { FormatId } from '../formats.ts';
import { winnersOfPrize, type AnnouncedGame, type AnnouncedPrize } from './hall.ts';
import type { Guest } from './state.ts';
import type { NightView } from './view.ts';
import { nameWithReward } from './words.ts';

/** A prize that one of a guest's cards has taken. */
export interface Win {
  readonly game: number;
  readonly format: FormatId;
  readonly prize: AnnouncedPrize;
  readonly serial: number;
  readonly wonAt: number;
  /** Whether another card won it on the same call. */
  readonly isShared: boolean;
}

export function winsIn(game: AnnouncedGame, { serials }: Guest): Win[] {
  return game.winners
    .filter(({ serial }) => serials.includes(serial!))
    .map(({ prize, serial, wonAt }) => ({
      game: game.game,
      format: game.format,
      prize: game.prizes[prize]!,
      serial: serial!,
      wonAt,
      isShared: winnersOfPrize(game, prize).length > 1,
    }));
}

/** Every win of the night so far, from a guest's view. */
export function winsOf(view: NightView): Win[] {
  return view.you ? [...(view.you.pastWins ?? []), ...winsIn(view, view.you)] : [];
}

/** A win in a line: "Game 2: Line (A cake), card 17 on call 31, shared". */
export function describeWin({ game, format, prize, serial, wonAt, isShared }: Win): Words {
  return phrase('night.win', {
    game,
    prize: nameWithReward(format, prize),
    serial,
    call: wonAt,
    shared: String(isShared),
  });
}
