import type { RoomSeat } from '@parlour/client/internal/rooms';
import { unwrap } from '@parlour/engine';
import { t } from '@parlour/messages';
import { print } from '../cli/output.ts';

/** One game's side of line mode. */
export interface LineMode {
  readonly help: string;
  /** Prints what has changed since it was last called, or at first how things stand. */
  readonly narrate: () => void;
  /** Acts on a line, in lower case. It throws a refusal as a `ProblemError`. */
  readonly runLine: (word: string, rest: string[]) => Promise<unknown>;
  /** Spells a line's first word as a command, or otherwise if it is a move. By default, in lower case. */
  readonly commandOf?: (word: string, rest: string[]) => Promise<string>;
  /** Whether the next line may be a secret. */
  readonly isHidden?: () => boolean;
}

/** Line mode for a game that has none of its own. */
export function plainLines({ room }: RoomSeat): LineMode {
  let before: string | undefined;
  return {
    help: t('terminal.room.line-help', { quit: 'quit' }),
    narrate() {
      const { message } = room.snapshot().view;
      if (before === undefined && room.hasFreeSeat)
        print(t('terminal.room.others-join', { link: room.link }));
      if (message !== before) print(message);
      before = message;
    },
    runLine: async (word, rest) => unwrap(await room.play([word, ...rest].join(' '))),
  };
}
