// What a host gives out. Each new link or code ends the unused one before it.
import { fail, ok, type Result, type Seat } from '@parlour/engine';
import {
  nightMove,
  seatOfHelper,
  type Helper,
  type NightView,
  type Role,
} from '@parlour/engine/internal/night';
import { parsePass, type PassKind } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { ask, pathOf, UNREACHABLE } from './api.ts';
import { passLink } from './links.ts';
import type { RoomClient } from './room-client.ts';

/** Adds a helper to a night, for {@link helperLink} to give the role to a device. */
export async function appointHelper(
  room: RoomClient<NightView>,
  role: Role,
  name: string,
): Promise<Result<Helper>> {
  const known = room.snapshot().view.host?.helpers.length;
  const played = await room.play(nightMove('appoint', role, name.trim()));
  if (!played.ok) return played;
  // The host's other window may have added one too.
  const helper = played.value.host!.helpers.slice(known).findLast((added) => added.role === role);
  return helper ? ok(helper) : fail(UNREACHABLE, phrase('screen.room.no-answer'));
}

/** A one-use link that gives a helper's role to the device which opens it, and takes it from any other. */
export function helperLink(room: RoomClient, { number, role }: Helper): Promise<Result<string>> {
  return linkTo(room, seatOfHelper(number), role);
}

/** A one-use link that moves the room to the device which opens it. */
export function handOverLink(room: RoomClient): Promise<Result<string>> {
  return linkTo(room, 0, 'host');
}

/** A one-use code that moves the room too, in groups of four to be noted on paper. */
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
