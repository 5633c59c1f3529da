import { GAMES, measureCalls } from './rooms-calls.ts';
import { measureWinners, TIED_GAME } from './rooms-claims.ts';
import {
  copyRoom,
  fillRoom,
  peakOf,
  play,
  withSides,
  type Person,
  type Side,
} from './rooms-hall.ts';
import type { Measurement } from './table.ts';

/** 200 rooms of 10, whose hosts all call at the same moment. */
export function measureSmallRooms(): Promise<Measurement[]> {
  return withSides(async (own, bare) => {
    const [hosts, twins]: [Person[], Person[]] = [[], []];
    const setting = { config: { games: GAMES }, phones: 10 };
    while (hosts.length < 200) {
      const room = await fillRoom(own.audience, [own.server.origin], setting);
      hosts.push(room.host);
      twins.push(await copyRoom(bare, room));
    }
    return [...(await measureCalls([own, hosts], [bare, twins], 2)), memoryOf(own, bare)];
  });
}

/** One room of 10,000, through two games and then a thousand wins on one ball. */
export function measureStadium(): Promise<Measurement[]> {
  return withSides(async (own, bare) => {
    const setting = { config: { games: [...GAMES, TIED_GAME] }, phones: 10_000 };
    const room = await fillRoom(own.audience, [own.server.origin], setting);
    const twin = await copyRoom(bare, room);
    const calls = await measureCalls([own, [room.host]], [bare, [twin]], 1.5);
    await play(room.host, 'next');
    const claims = await measureWinners([own, room], [bare, twin], 1000);
    const target = { on: 'figure', bound: 'at most', limit: 500 } as const;
    return [...calls, ...claims, { ...memoryOf(own, bare), target }];
  });
}

function memoryOf(own: Side, bare: Side): Measurement {
  return {
    name: 'Peak memory',
    unit: 'MB',
    figure: peakOf(own.server),
    baseline: peakOf(bare.server),
  };
}
