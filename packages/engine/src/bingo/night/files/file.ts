import { replay, type GameRecord } from '../../../record.ts';
import { unwrap } from '../../../result.ts';
import { takingsOf } from '../fairness/takings-audit.ts';
import { nightGame } from '../game.ts';
import { announceAll, facesCalled, type AnnouncedGame } from '../announce.ts';

export const FORMAT = 'parlour-night';
export const VERSION = 1;

/** The largest night file that is read, in bytes. */
export const MAX_NIGHT_BYTES = 8 * 1024 * 1024;

/**
 * A night as the text of a file: its record, any takings, and each game as it was announced. The record holds
 * the night's seed, so until the night is closed the file gives away the balls to come.
 */
export function exportNight(record: GameRecord): string {
  const { state } = unwrap(replay(nightGame, record));
  const announced = announceAll(state).map((game) => JSON.stringify(asFiled(game)));
  const head = JSON.stringify({ format: FORMAT, version: VERSION, takings: takingsOf(state) });
  return `${head.slice(0, -1)},"announced":[\n${announced.join(',\n')}\n],"record":${JSON.stringify(record)}}\n`;
}

/** The record holds each deck once, so a game gives only its title and the faces that were called. */
function asFiled(game: AnnouncedGame): object {
  return game.deck ? { ...game, deck: game.deck.title, faces: facesCalled(game) } : game;
}
