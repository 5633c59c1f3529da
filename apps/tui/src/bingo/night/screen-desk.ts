import { Desk, type DeskDevices, type NightClient } from '@parlour/client/internal/night';
import { UNREACHABLE, type RoomClient } from '@parlour/client/internal/rooms';
import { fieldsOf, ok, type Result } from '@parlour/engine';
import type { NightView } from '@parlour/engine/internal/night';
import { nameUnsentOnLeaving, unlessLate } from '../../rooms/delivery.ts';
import { drafts } from '../../storage/drafts.ts';
import type { Hosted } from './desk.ts';
import { onPicturesLost } from './pictures.ts';
import { voiceDevices } from './voice/devices.ts';
import type { VoiceWish } from './voice/wish.ts';

const PREFERENCES = 'night/preferences';

let lastKeyAt = 0;

export function timeKeys(): void {
  process.stdin.on('keypress', () => (lastKeyAt = performance.now()));
}

/** The voice, the pace and the drum are as the host left them, unless a `voice` is asked for. */
export function openScreenDesk(night: Hosted, voice: VoiceWish | undefined): Desk {
  const devices: DeskDevices = {
    ...voiceDevices(voice, fieldsOf(drafts.get(PREFERENCES))),
    // Keys wait in a queue while the screen draws, so a bounce is timed by when they arrived.
    pressedAt: () => lastKeyAt,
    keep: (preferences) => drafts.set(PREFERENCES, preferences),
  };
  const room = night.room?.client;
  if (room) nameUnsentOnLeaving(room);
  const desk = room ? new RoomDesk(night, devices, room) : new Desk(night, devices);
  desk.follow();
  onPicturesLost(night, (words) => desk.setNote(words));
  return desk;
}

export function roomOf(desk: Desk): RoomClient | undefined {
  return desk instanceof RoomDesk ? desk.room : undefined;
}

/** Lets go of a late move, so that its dialog closes and the host's screen shows it waiting. */
class RoomDesk extends Desk {
  readonly room: RoomClient;

  constructor(night: NightClient, devices: DeskDevices, room: RoomClient) {
    const refresh = async (): Promise<Result<NightView>> =>
      (await unlessLate(room, night.refresh())) ?? ok(night.snapshot().view);
    super({ ...night, refresh }, devices);
    this.room = room;
  }

  override async play(move: string): Promise<Result<NightView>> {
    const answer = super.play(move);
    const prompt = await unlessLate(this.room, answer);
    if (prompt) return prompt;
    void answer.then((played) => {
      if (!played.ok && played.problem.code !== UNREACHABLE)
        this.update({ problem: played.problem });
    });
    return ok(this.snapshot().view);
  }

  override drawAnyway(): Promise<void> {
    return unlessLate(this.room, super.drawAnyway());
  }

  override press(move: string): Promise<void> {
    return unlessLate(this.room, super.press(move));
  }
}
