import { expect } from '@playwright/test';
import type { Screen } from '../accidents.ts';
import { openRoom } from '../rooms.ts';
import { button, heading } from '../table.ts';

export const ROOMS: Screen[] = [
  {
    name: "a room's desk",
    page: '/room/CODE',
    open: (page) => openRoom(page),
    main: (page) => button(page, 'First ball'),
    outage: {
      press: (page) => button(page, 'First ball').click(),
      named: 'Next ball',
      landed: (page) => expect(heading(page, 'Call 1 of 75')).toBeVisible(),
    },
  },
];
