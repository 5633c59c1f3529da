import { phrase, type Words } from '@parlour/messages';
import { isMediaId } from './bingo/decks/deck.ts';
import { nextView } from './bingo/night/next-view.ts';
import { seatOfHelper } from './bingo/night/roles.ts';
import { givenTitle } from './bingo/night/title.ts';
import type { MatchView } from './bulls-and-cows/duel/match.ts';
import type { OpaqueGame, Seat } from './game.ts';
import type { GameRecord } from './record.ts';
import { problemOf, type Problem } from './result.ts';
import { NAMELESS, titleOfRoom } from './room-titles.ts';

/** What rooms read in any game's view. */
export interface RoomView {
  /** The game's `isOver`. */
  readonly closed: boolean;
  readonly message: string;
}

/**
 * All that servers and clients know of one game. Whoever opens a room has seat 0, and each newcomer
 * makes the move `join NAME` from the next seat.
 */
export interface RoomGame<View extends RoomView = RoomView> {
  /** Only a server loads the rules, which keeps them out of the pages that join a room. */
  load(): Promise<OpaqueGame<unknown, View>>;
  /** Names a room at its door, and in a device's list of rooms. */
  title(view: View, seat?: Seat): Words;
  /** What people typed that its title is made from. A device stores this, which suits any language. */
  name?(view: View, seat?: Seat): string;
  hasFreeSeat(view: View): boolean;
  /** Whether the viewer has been put out of play. */
  isRemoved?(view: View): boolean;
  /** What to tell a viewer for as long as it holds, beside the notices of the connection. */
  notice?(view: View): Problem | undefined;
  /** Whether the host, whose view this is, may give out another seat by a pass. */
  takesPass?(view: View, seat: Seat): boolean;
  /** The move, if one is due, by which a seat's holder says that its pass was used. */
  arrival?(view: View): string | undefined;
  /** Whether a room may be opened from a record. Its host then knows the seed. */
  readonly opensFromRecord?: boolean;
  /** The count with which a move's `after` is compared. By default, the moves so far. */
  progress?(view: View): number;
  /** Whether a move is to be refused if `progress` has changed since its player looked. */
  sendsAfter?(move: string, seat: Seat): boolean;
  /** Whether a move changes what the next such move would mean, so that two must not cross. */
  movesOn?(move: string): boolean;
  /**
   * A seat's next view, if it follows from the audience's. Otherwise the seat asks the server.
   * `isNextMove` tells that just one move lies between the two.
   */
  viewFromEvent?(before: View, audience: View, isNextMove: boolean): View | undefined;
  /**
   * The name of the fields, anywhere in a view, that are large and seldom change. Events only refer
   * to them, and a client fetches each once.
   */
  readonly bulky?: string;
  /** The media ids of the pictures in a view that its host has to send. */
  pictures?(view: View): string[];
  /** A finished game as a file. By default, its record. */
  export?(record: GameRecord): Promise<string>;
  /** Whether a room outlives the server's limit on days without a move. */
  readonly isKeptWhenQuiet?: boolean;
}

/** Every game that a room can hold, by its name in the API. */
export const ROOM_GAMES = {
  bingo: roomGame({
    load: async () => (await import('./bingo/night/game.ts')).nightGame,
    title: (view) => titleOfRoom('bingo', givenTitle(view)),
    name: (view) => givenTitle(view),
    hasFreeSeat: ({ locked, closed }) => !locked && !closed,
    isRemoved: ({ you, helper }) => (you?.removed ?? helper?.dismissed) === true,
    notice: ({ helper }) =>
      helper?.dismissed && problemOf('dismissed', phrase('night.helper.dismissed')),
    takesPass: ({ host }, seat) =>
      host!.helpers.some((helper) => !helper.dismissed && seatOfHelper(helper.number) === seat),
    arrival: ({ helper, closed }) =>
      helper && !helper.arrived && !helper.dismissed && !closed ? 'arrive' : undefined,
    progress: ({ called, asked = [] }) => called.length + asked.length,
    // Two callers, or two of the host's windows, must not both call a ball, and neither may show the
    // answer to a question that they have not seen. A claim is never stale.
    sendsAfter: (move) => /^(call|undo|reveal)\b/.test(move),
    // Two presses of Next would skip a prize, or end the game for good. A Bingo that waited is
    // settled once, and whoever presses Next must have seen how.
    movesOn: (move) => /^(next|back|end|again|withdraw|reveal|accept|decline)\b/.test(move),
    viewFromEvent: nextView,
    bulky: 'deck',
    pictures: ({ deck, host }) => {
      const games = [{ deck }, ...(host?.unplayed ?? []), ...(host?.past ?? [])];
      const items = [...new Set(games.map((game) => game.deck))].flatMap(
        (each) => each?.items ?? [],
      );
      // The app has the bundled ones itself.
      return [...new Set(items.map(({ picture }) => picture).filter(isMediaId))];
    },
    export: async (record) => (await import('./bingo/night/files/file.ts')).exportNight(record),
    opensFromRecord: true,
    // It may be a hall's only record of a night, or the plan for one.
    isKeptWhenQuiet: true,
  }),
  duel: roomGame({
    load: async () => (await import('./bulls-and-cows/duel/match.ts')).matchGame,
    title: (view, seat) => titleOfRoom('duel', opponentOf(view, seat)),
    name: opponentOf,
    hasFreeSeat: ({ hasOpponent, closed }) => !hasOpponent && !closed,
    progress: ({ sides }) => sides.flatMap(({ clues }) => clues).length,
  }),
};

export type RoomGameName = keyof typeof ROOM_GAMES;

export type ViewOf<Name extends RoomGameName> =
  (typeof ROOM_GAMES)[Name] extends RoomGame<infer View> ? View : never;

export const ROOM_GAME_NAMES = Object.keys(ROOM_GAMES) as readonly RoomGameName[];

/** Whoever has no seat is shown the room as its guest would see it. */
function opponentOf({ hasOpponent, names, sides }: MatchView, seat: Seat = 1): string {
  if (!hasOpponent) return '';
  return names?.[1 - seat] === '' ? NAMELESS : sides[1 - seat]!.name;
}

/** Infers the view from `load`. */
function roomGame<View extends RoomView>(game: RoomGame<View>): RoomGame<View> {
  return game;
}
