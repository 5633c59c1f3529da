import { BINGO } from './bingo.ts';
import { BULLS } from './bulls.ts';
import { DECKS } from './decks.ts';
import { HELPERS } from './helpers.ts';
import { MENUS } from './menus.ts';
import { FUNDRAISER } from './fundraiser.ts';
import { NIGHT } from './night.ts';
import { ROOMS } from './rooms.ts';

export const SCREENS = [
  ...MENUS,
  ...BULLS,
  ...BINGO,
  ...DECKS,
  ...NIGHT,
  ...FUNDRAISER,
  ...ROOMS,
  ...HELPERS,
];
