// What a host gives out. Each new link or code ends the unused one before it.
import { ok, type Result, type Seat } from '@parlour/engine';
import { parsePass, type PassKind } from '@parlour/engine/internal/shared';
import { ask, pathOf } from './api.ts';
import { passLink } from './links.ts';
import type { RoomClient } from './room-client.ts';

/** A one-use link that moves the room to the device which opens it. */
export function handOverLink(room: RoomClient): Promise<Result<string>> {
  return linkTo(room, 0, 'host');
}

/** A one-use code that does the same, in groups of four to be noted on paper. */
export async function recoveryCode(room: RoomClient): Promise<Result<string>> {
  const pass = await issue(room, 0, 'recovery');
  return pass.ok ? ok(pass.value.match(/.{4}/g)!.join('-')) : pass;
}

async function linkTo(room: RoomClient, seat: Seat, role: string): Promise<Result<string>> {
  const pass = await issue(room, seat, 'link');
  return pass.ok ? ok(passLink(room.link, { pass: pass.value, role })) : pass;
}

/** It is tried once: a late first try would end the pass that a second had given. */
async function issue({ access }: RoomClient, seat: Seat, kind: PassKind): Promise<Result<string>> {
  const issued = await ask<{ pass: unknown }>(access, pathOf(access, '/passes'), { seat, kind });
  return issued.ok ? parsePass(String(issued.value.pass)) : issued;
}
