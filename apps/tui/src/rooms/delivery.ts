import { nameOfPress, UNREACHABLE, type RoomClient } from '@parlour/client/internal/rooms';
import type { Problem } from '@parlour/engine';
import { list, phrase, say, t } from '@parlour/messages';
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
    const { waiting, view } = room.snapshot();
    const presses = list(
      waiting.map((move) => nameOfPress(move, view)),
      ', ',
    );
    const sentences = [
      noticeOf(room, 'lost-press'),
      waiting.length > 0 && phrase('terminal.room.unsent', { presses }),
    ];
    sayOnLeaving(`unsent/${room.access.code}`, say(list(sentences, ' ')) || undefined);
  });
}

/** Line mode's side of a room's notices: each is told once, as it comes. */
export class DeliveryReport {
  /** Whether a script has lost a move. Its later lines count on that move, so they must not run. */
  hasFailed = false;
  #hasLostPress = false;

  constructor(room: RoomClient) {
    let before = room.snapshot();
    room.subscribe(() => {
      const earlier = before;
      const { notices, connection } = (before = room.snapshot());
      for (const notice of notices) {
        if (earlier.notices.every(({ code }) => code !== notice.code)) tell(say(notice));
      }
      if (connection === 'live' && earlier.connection === 'lost')
        tell(t('terminal.room.connection-back'));
      if (noticeOf(room, 'lost-press')) this.#lose(room);
    });
  }

  beginLine(): void {
    this.#hasLostPress = false;
  }

  /** Whether this line's refusal only repeats a notice. */
  hasTold({ code }: Problem): boolean {
    return code === UNREACHABLE && this.#hasLostPress;
  }

  #lose(room: RoomClient): void {
    this.#hasLostPress = true;
    room.dismissNotices();
    if (process.stdin.isTTY || this.hasFailed) return;
    tell(t('terminal.room.lines-dropped'));
    this.hasFailed = true;
    process.exitCode = 2;
  }
}
