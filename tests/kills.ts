// Kills the built server at random moments while several rooms are busy, and checks what it kept.
import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { integerBelow } from '../packages/rng/src/integers.ts';
import { openStream } from '../packages/rng/src/stream.ts';
import { startServing } from './serving.ts';
import { openEvents, readEvents } from './streams.ts';

const ROOMS = 3;
/** In each room, so that moves are stored in groups within a room and across rooms. */
const WRITERS = 4;
/** The kill comes up to this long after every room has had an answer. */
const LONGEST_LIFE_MS = 150;
/** Then the rooms are closed and checked, well within their limit on moves. */
const KILLS_A_NIGHT = 20;

export interface Outcome {
  readonly acknowledged: number;
  /** Those found in their rooms' records, once each and in their places. */
  readonly kept: number;
  /** Requests that a kill left without an answer, and those of them that had been stored. */
  readonly cutOff: number;
  readonly storedUnanswered: number;
}

interface Body {
  readonly seq: number;
  readonly code: string;
  readonly token: string;
  readonly seat: number;
  readonly record: { moves: { by: number; text: string }[] };
}

/** One room, and all that its server has said of it. Each move's text tells it from every other. */
class Witness {
  /** What each acknowledged move was given: its place, or for a join its token. */
  readonly answers = new Map<string, number | string>();
  readonly unanswered: string[] = [];
  /** The latest place in any reply or event. */
  told = 0;
  made = 0;
  readonly path: string;
  readonly token: string;

  constructor({ code, token }: Body) {
    this.path = `/api/rooms/${code}`;
    this.token = token;
  }

  /** Gives false if no answer comes. Sent again, a move must be given what it was before. */
  async send(origin: string, text: string): Promise<boolean> {
    const id = text.padEnd(16, '.');
    const [, name] = text.split('join ');
    const reply = await (name
      ? ask(`${origin + this.path}/players`, undefined, { id, name })
      : ask(`${origin + this.path}/moves`, this.token, { id, move: text }));
    if (!reply) return false;
    const answer = name ? reply.token : reply.seq;
    assert.equal(answer, this.answers.get(text) ?? answer, `${text} was answered in two ways`);
    this.answers.set(text, answer);
    if (!name) this.told = Math.max(this.told, reply.seq);
    return true;
  }

  /** Makes one move after another, until one gets no answer. */
  async write(origin: string, onAnswer: () => void): Promise<void> {
    for (;;) {
      const text = ++this.made % 4 === 0 ? `join Guest ${this.made}` : `show ${this.made}`;
      if (!(await this.send(origin, text))) return void this.unanswered.push(text);
      onAnswer();
    }
  }

  /** Checks the room after a restart. Gives how many unanswered moves it held, and repeats them all. */
  async recover(origin: string): Promise<number> {
    const { seq } = (await ask(origin + this.path))!;
    assert(seq >= Math.max(this.told, this.answers.size), `${this.path} went back to ${seq}`);
    const stored = seq - this.answers.size;
    const repeats = [...this.unanswered.splice(0), ...[...this.answers.keys()].slice(-WRITERS)];
    for (const text of repeats) assert(await this.send(origin, text));
    return stored;
  }

  /** Closes the room, and gives how many moves its record has. They must be those acknowledged. */
  async audit(origin: string): Promise<number> {
    await this.send(origin, 'close');
    const { moves } = (await ask(`${origin + this.path}/record`, this.token))!.record;
    assert.deepEqual(moves.map(({ text }) => text).sort(), [...this.answers.keys()].sort());
    for (const [index, { by, text }] of moves.entries()) {
      const answer = this.answers.get(text)!;
      if (typeof answer === 'number') assert.equal(answer, index + 1, `${text} changed places`);
      else assert.equal((await ask(origin + this.path, answer))!.seat, by, `${text} lost its seat`);
    }
    return moves.length;
  }
}

/** Throws if anything acknowledged or broadcast is lost or doubled. An empty `url` means SQLite. */
export async function killAgainAndAgain(
  parlour: string,
  { url, kills, seed }: { url: string; kills: number; seed: string },
): Promise<Outcome> {
  const data = await mkdtemp(join(tmpdir(), 'parlour-kills-'));
  const random = openStream(seed, 'kills');
  const settings = { env: { DATABASE_URL: url } };
  const outcome = { acknowledged: 0, kept: 0, cutOff: 0, storedUnanswered: 0 };
  let server = await startServing(parlour, data, settings);
  let rooms: Witness[] = [];
  try {
    assert.match(server.output(), url ? /kept in PostgreSQL/ : /kept in SQLite/);
    for (let kill = 1; kill <= kills; kill++) {
      const { origin } = server;
      while (rooms.length < ROOMS)
        rooms.push(new Witness((await ask(`${origin}/api/rooms`, undefined, { game: 'bingo' }))!));
      const writing: Promise<void>[] = [];
      const begun = rooms.map(async (room) => {
        const events = await openEvents(`${origin + room.path}/events`);
        readEvents(events, (seq) => (room.told = Math.max(room.told, seq)));
        await new Promise<void>((resolve, reject) => {
          const own = Array.from({ length: WRITERS }, () => room.write(origin, resolve));
          writing.push(...own);
          Promise.all(own).then(() => reject(new Error(server.output())), reject);
        });
      });
      await Promise.all(begun);
      await pause(integerBelow(random, LONGEST_LIFE_MS));
      await Promise.all([server.stop('SIGKILL'), ...writing]);

      server = await startServing(parlour, data, settings);
      for (const room of rooms) {
        outcome.cutOff += room.unanswered.length;
        outcome.storedUnanswered += await room.recover(server.origin);
      }
      if (kill % KILLS_A_NIGHT > 0 && kill < kills) continue;
      for (const room of rooms) {
        outcome.kept += await room.audit(server.origin);
        outcome.acknowledged += room.answers.size;
      }
      rooms = [];
    }
    return outcome;
  } finally {
    await server.stop('SIGKILL');
    await rm(data, { recursive: true, force: true });
  }
}

/** A reply's body, unless none comes. A refusal throws. */
async function ask(address: string, token?: string, body?: object): Promise<Body | undefined> {
  const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
  const post = body && { method: 'POST', body: JSON.stringify(body) };
  const reply = await fetch(address, { headers, ...post })
    .then(async (response) => ({ isOk: response.ok, text: await response.text() }))
    .catch(() => undefined);
  if (!reply) return undefined;
  assert(reply.isOk, reply.text);
  return JSON.parse(reply.text) as Body;
}
