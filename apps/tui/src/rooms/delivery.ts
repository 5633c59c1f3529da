import { nameOfPress, UNREACHABLE, type RoomClient } from '@parlour/client/internal/rooms';
import type { Problem } from '@parlour/engine';
import { tell } from '../cli/output.ts';
import { sayOnLeaving } from '../screen/farewell.ts';

export function noticeOf(room: RoomClient, wanted: string): Problem | undefined {
  return room.snapshot().notices.find(({ code }) => code === wanted);
}

/** Waits for an answer only until the room says that it is late, so that the keys work meanwhile. */
export function unlessLate<Value>(
  room: RoomClient,
  answer: Value | Promise<Value>,
): Promise<Value | undefined> {
  let stop = (): void => {};
  const late = new Promise<undefined>((resolve) => {
    const check = (): void => void (noticeOf(room, 'waiting') && resolve(undefined));
    stop = room.subscribe(check);
    check();
  });
  return Promise.race([answer, late]).finally(stop);
}

/** Keeps the parting words true, whichever screen is up when the program ends. */
export function nameUnsentOnLeaving(room: RoomClient): void {
  room.subscribe(() => {
    const names = room.snapshot().waiting.map(nameOfPress).join(', ');
    const sentences = [
      noticeOf(room, 'lost-press')?.message,
      names && `Not sent, or never answered: ${names}.`,
    ];
    sayOnLeaving(`unsent ${room.pass.code}`, sentences.filter(Boolean).join(' ') || undefined);
  });
}

/** Line mode's side of a room's notices: each is told once, as it comes. */
export class DeliveryReport {
  /** Whether a script has lost a move. Its later lines count on that move, so they must not run. */
  hasFailed = false;
  #lastLost: string | undefined;

  constructor(room: RoomClient) {
    let before = room.snapshot();
    room.subscribe(() => {
      const earlier = before;
      const { notices, connection } = (before = room.snapshot());
      for (const { code, message } of notices) {
        if (earlier.notices.every((told) => told.code !== code)) tell(message);
      }
      if (connection === 'live' && earlier.connection === 'lost') tell('The connection is back.');
      const lost = noticeOf(room, 'lost-press');
      if (lost) this.#lose(room, lost);
    });
  }

  /** Whether a refusal only repeats a notice. */
  hasTold({ code, message }: Problem): boolean {
    return code === UNREACHABLE && message === this.#lastLost;
  }

  #lose(room: RoomClient, { message }: Problem): void {
    this.#lastLost = message;
    room.dismissNotices();
    if (process.stdin.isTTY || this.hasFailed) return;
    tell('No later line was played.');
    this.hasFailed = true;
    process.exitCode = 2;
  }
}
