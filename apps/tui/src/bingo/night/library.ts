import { MAX_NIGHT_BYTES } from '@parlour/engine/bingo/night/file';
import {
  DELETED_NIGHT,
  deleteNight,
  describeProgress,
  importNight,
  listNights,
  type StoredNight,
} from '@parlour/engine/bingo/night/library';
import { ProblemError, unwrap } from '@parlour/engine/result';
import { formatCommand } from '@parlour/engine/share';
import { quote } from '@parlour/engine/words';
import { readText } from '../../cli/input.ts';
import { print, printJson, tell } from '../../cli/output.ts';
import { causeOf } from '../../cli/system-error.ts';
import { platform } from '../../storage/platform.ts';
import { NIGHT_FILE, WINNERS_FILE } from './files.ts';
import { lastHosted, reopenNight } from './nights.ts';

/** `--list`: every saved night, newest first. */
export async function printNights(asJson: boolean | undefined): Promise<void> {
  const nights = await listNights(platform.store).catch(refuseStore);
  if (asJson) return printJson({ nights: nights.map(factsOf) });
  if (nights.length === 0) tell('No night is saved yet; parlour bingo night starts one.');
  for (const { record, view } of nights) {
    print(`${record.id}  ${record.startedAt.slice(0, 10)}  ${view.title}`);
    print(`${' '.repeat(record.id.length)}  ${describeProgress(view)}`);
  }
}

function factsOf({ record: { id, startedAt }, view }: StoredNight): object {
  const { title, series, closed, game, games, called } = view;
  return { id, startedAt, title, series, closed, game, games, calls: called.length };
}

/** The id of the night that `--open` or `--resume` names, if either is given. */
export async function chosenNight(flags: {
  open?: string;
  resume?: string;
}): Promise<string | undefined> {
  const { open, resume } = flags;
  if (open !== undefined) {
    const text = await readText(open, MAX_NIGHT_BYTES);
    return unwrap(await importNight(platform.store, text).catch(refuseStore));
  }
  return resume === undefined ? undefined : (await savedNight(resume)).record.id;
}

/** `--delete`: deletes a night, and says how to bring it back. */
export async function deleteSaved(id: string): Promise<void> {
  const record = (await deleteNight(platform.store, id).catch(refuseStore)) ?? refuseId(id);
  const open = platform.store.locate(DELETED_NIGHT);
  tell(`Deleted ${quote(record.config.title)}. Until you delete another, this brings it back:`);
  tell(formatCommand({ path: ['bingo', 'night'], options: { open } }));
}

/** `--export` and `--winners`, for one night or else the one that was hosted last. */
export async function writeFiles(
  chosen: string | undefined,
  flags: { export?: string; winners?: string },
): Promise<void> {
  const id = chosen ?? lastHosted(['playing', 'finished'])[0]?.id;
  const night = id === undefined ? undefined : await reopenNight(id);
  if (!night) throw new ProblemError({ code: 'no-night', message: 'No night is saved yet.' });
  if (flags.export !== undefined) tell(NIGHT_FILE.write(night, flags.export));
  if (flags.winners !== undefined) tell(WINNERS_FILE.write(night, flags.winners));
}

async function savedNight(id: string): Promise<StoredNight> {
  const nights = await listNights(platform.store).catch(refuseStore);
  return nights.find(({ record }) => record.id === id) ?? refuseId(id);
}

function refuseId(id: string): never {
  const message = `No saved night has the id ${quote(id)}; --list shows them.`;
  throw new ProblemError({ code: 'no-such-night', message });
}

function refuseStore(error: unknown): never {
  const message = `The data folder cannot be used: ${causeOf(error)}.`;
  throw new ProblemError({ code: 'no-store', message });
}
