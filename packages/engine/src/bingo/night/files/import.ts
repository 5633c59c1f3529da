import { phrase } from '@parlour/messages';
import {
  continues,
  formatRecord,
  parseRecord,
  renamed,
  replay,
  type GameRecord,
} from '../../../record.ts';
import { fail, ok, unwrap, type Result } from '../../../result.ts';
import { saveKey } from '../../../saves.ts';
import type { Store } from '../../../store.ts';
import { auditInWords } from '../fairness/audit.ts';
import { nightGame } from '../game.ts';
import { parseNightFile } from './parse.ts';

/**
 * Stores the night in a file or a bare record, and gives the id to reopen it by. A copy that is here
 * already is brought up to date or left ahead; one that went another way is kept beside it. A file
 * that fails the audit is refused.
 */
export async function importNight(store: Store, text: string): Promise<Result<string>> {
  const file = parseNightFile(text);
  if (!file.ok && file.problem.code !== 'not-a-night') return file;
  const replayed = file.ok ? replay(nightGame, file.value.record) : parseRecord(nightGame, text);
  if (!replayed.ok) {
    const cause = replayed.problem;
    return file.ok ? fail(cause.code, phrase('night.file.unopenable', { cause })) : file;
  }
  const audit = file.ok ? unwrap(auditInWords(text)) : undefined;
  const [fault] = audit ? [audit, ...audit.games].flatMap(({ faults }) => faults) : [];
  if (fault) return fail('altered', phrase('night.file.altered', { fault }));
  const { record, state } = replayed.value;
  return ok(await shelve(store, record, state.closed));
}

async function shelve(store: Store, record: GameRecord, isClosed: boolean): Promise<string> {
  const playing = saveKey(nightGame, 'playing', record.id);
  const finished = saveKey(nightGame, 'finished', record.id);
  const held = (await store.load(playing)) ?? (await store.load(finished));
  const here = held === undefined ? undefined : parseRecord(nightGame, held);
  if (here?.ok && continues(here.value.record, record)) return record.id;
  if (here && !(here.ok && continues(record, here.value.record))) {
    return shelve(store, renamed(record), isClosed);
  }
  if (!(await store.swap(playing, held, formatRecord(record))))
    return shelve(store, record, isClosed);
  if (isClosed) await store.move(playing, finished);
  return record.id;
}
