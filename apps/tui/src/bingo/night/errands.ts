import { importNight, listNights, MAX_NIGHT_BYTES } from '@parlour/engine/bingo/night/file';
import { ProblemError, unwrap } from '@parlour/engine/result';
import { quote } from '@parlour/engine/words';
import { readText } from '../../cli/input.ts';
import { print, printJson, tell } from '../../cli/output.ts';
import { causeOf } from '../../cli/system-error.ts';
import { platform } from '../../storage/platform.ts';
import { NIGHT_FILE, WINNERS_FILE } from './files.ts';
import { lastHosted, reopenNight } from './nights.ts';

/** `--list`: every saved night, newest first. */
export async function printNights(asJson: boolean | undefined): Promise<void> {
  const nights = (await listNights(platform.store).catch(refuseStore)).map(({ record, view }) => {
    const { title, series, closed, game, games, called } = view;
    const { id, startedAt } = record;
    return { id, startedAt, title, series, closed, game, games, calls: called.length };
  });
  if (asJson) return printJson({ nights });
  if (nights.length === 0) tell('No night is saved yet; parlour bingo night starts one.');
  for (const { id, startedAt, title, closed, game, games, calls } of nights) {
    const standing = closed ? 'closed' : `game ${game} of ${games}, call ${calls}`;
    print(`${id}  ${startedAt.slice(0, 10)}  ${standing.padEnd(20)}  ${title}`);
  }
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
  if (resume === undefined) return undefined;
  const nights = await listNights(platform.store).catch(refuseStore);
  if (nights.some(({ record }) => record.id === resume)) return resume;
  const message = `No saved night has the id ${quote(resume)}; --list shows them.`;
  throw new ProblemError({ code: 'no-such-night', message });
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

function refuseStore(error: unknown): never {
  const message = `The data folder cannot be used: ${causeOf(error)}.`;
  throw new ProblemError({ code: 'no-store', message });
}
