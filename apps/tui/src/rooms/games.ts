import type { RoomGameName, RoomView, ViewOf } from '@parlour/engine/internal/shared';
import type { RoomSeat } from '@parlour/client/internal/rooms';
import type { ComponentType } from 'react';
import { guestTalk } from './bingo/talk.ts';
import { matchTalk } from './duel/talk.ts';
import type { Talk } from './talk.ts';

interface Screens<View extends RoomView> {
  /** Loaded late, since line mode does without Ink. */
  readonly screen: () => Promise<ComponentType<{ seat: RoomSeat<View> }>>;
  /** By default, line mode sends each line as a move and prints the view's message. */
  readonly talk?: (seat: RoomSeat<View>) => Talk;
}

const SCREENS: { readonly [Name in RoomGameName]: Screens<ViewOf<Name>> } = {
  bingo: {
    screen: async () => (await import('./bingo/GuestScreen.tsx')).GuestScreen,
    talk: guestTalk,
  },
  duel: {
    screen: async () => (await import('./duel/MatchScreen.tsx')).MatchScreen,
    talk: matchTalk,
  },
};

export function screensOf({ room }: RoomSeat): Screens<RoomView> {
  return SCREENS[room.game] as Screens<RoomView>;
}
