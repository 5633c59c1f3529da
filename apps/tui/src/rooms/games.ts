import type { RoomSeat } from '@parlour/client/internal/rooms';
import { parseChoice, type Result } from '@parlour/engine';
import {
  ROOM_GAME_NAMES,
  type RoomGameName,
  type RoomView,
  type ViewOf,
} from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import type { ComponentType } from 'react';
import { guestLines } from './bingo/lines.ts';
import { matchLines } from './duel/lines.ts';
import type { LineMode } from './line-mode.ts';

interface Screens<View extends RoomView> {
  /** Loaded late, since line mode does without Ink. */
  readonly screen: () => Promise<ComponentType<{ seat: RoomSeat<View> }>>;
  /** By default, line mode sends each line as a move and prints the view's message. */
  readonly lines?: (seat: RoomSeat<View>) => LineMode;
  /** Whether seat 0 runs the game and does not play, so that `join --new` cannot open it. */
  readonly hasHost?: true;
}

const SCREENS: { readonly [Name in RoomGameName]: Screens<ViewOf<Name>> } = {
  bingo: {
    screen: async () => (await import('./bingo/GuestScreen.tsx')).GuestScreen,
    lines: guestLines,
    hasHost: true,
  },
  duel: {
    screen: async () => (await import('./duel/MatchScreen.tsx')).MatchScreen,
    lines: matchLines,
  },
};

export function parseNewGame(text: string): Result<RoomGameName> {
  const names = ROOM_GAME_NAMES.filter((name) => !SCREENS[name].hasHost);
  return parseChoice(
    text,
    phrase('terminal.room.new-game'),
    Object.fromEntries(names.map((name) => [name, name])),
  );
}

export function screensOf({ room }: RoomSeat): Screens<RoomView> {
  return SCREENS[room.game] as Screens<RoomView>;
}
