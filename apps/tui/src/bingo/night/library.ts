import { nightOnDevice } from '@parlour/client/internal/night';
import { joinLink, type MovedNight } from '@parlour/client/internal/rooms';
import { unwrap } from '@parlour/engine';
import { formatOf } from '@parlour/engine/internal/bingo';
import {
  announceTitle,
  deleteNight,
  describeProgress,
  describeUnreadable,
  importNight,
  keyOfDeleted,
  listNights,
  MAX_NIGHT_BYTES,
  nameNight,
  parseNightConfig,
  storedTitle,
  type NightConfig,
  type StoredNight,
} from '@parlour/engine/internal/night';
import { errorOf, formatCommand, playedAt, quoted } from '@parlour/engine/internal/shared';
import { lower, phrase, say, t } from '@parlour/messages';
import { readText } from '../../cli/input.ts';
import { consentOf, prepareFile, protectInput } from '../../cli/output-file.ts';
import { print, printJson, tell } from '../../cli/output.ts';
import { causeOf } from '../../cli/system-error.ts';
import { platform } from '../../storage/platform.ts';
import { NIGHT_FILE, TAKINGS_FILE, WINNERS_FILE } from './files.ts';
import { describeMoved, findMoved, movedNights, takeBack } from './moved.ts';
import { lastHosted, reopenNight } from './nights.ts';
import { NIGHT_COMMAND } from './words.ts';

export interface SavedFlags {
  readonly open?: string;
  readonly resume?: string;
  readonly takeBack?: string;
  readonly export?: string;
  readonly winners?: string;
  readonly takings?: string;
  readonly force?: boolean;
}

export async function printNights(asJson: boolean | undefined): Promise<void> {
  const nights = await listNights(platform.store).catch(refuseStore);
  const isWhole = await reportUnreadable();
  if (asJson) return printJson({ nights: nights.map(factsOf) });
  const moved = await movedNights().catch(refuseStore);
  if (nights.length + moved.length === 0 && isWhole)
    tell(t('terminal.desk.library.empty', { command: NIGHT_COMMAND, flag: '--server' }));
  for (const night of [...moved, ...nights]) {
    const { record, view } = night;
    const { room } = night as Partial<MovedNight>;
    const link = room && joinLink(room.origin, room.code);
    const progress = link ? t('terminal.moving.listed', { link }) : say(describeProgress(view));
    print(`${record.id}  ${playedAt(record).slice(0, 10)}  ${say(nameNight(view))}`);
    print(`${' '.repeat(record.id.length)}  ${progress}`);
  }
}

function factsOf({ record: { id, startedAt }, view }: StoredNight): object {
  const { title, series, closed, game, games, called } = view;
  const { deck, fingerprint } = formatOf(view);
  const facts = { id, startedAt, title, series, closed, game, games, calls: called.length };
  return deck ? { ...facts, deck: { title: deck.title, fingerprint } } : facts;
}

/** The id of the night that `--open`, `--resume` or `--take-back` names, if one is given. */
export async function chosenNight({
  open,
  resume,
  takeBack: moved,
}: SavedFlags): Promise<string | undefined> {
  if (moved !== undefined) return unwrap(await takeBack(moved).catch(refuseStore));
  if (open !== undefined) {
    protectInput(open);
    const text = await readText(open, MAX_NIGHT_BYTES);
    return unwrap(await importNight(platform.store, text).catch(refuseStore));
  }
  return resume === undefined ? undefined : (await savedNight(resume)).record.id;
}

export async function deleteSaved(id: string): Promise<void> {
  const record = (await deleteNight(platform.store, id).catch(refuseStore)) ?? refuseId(id);
  const open = platform.store.locate(keyOfDeleted(record));
  const title = say(nameNight(announceTitle(record.config.title)));
  tell(t('terminal.desk.library.deleted', { title: quoted(title) }));
  tell(formatCommand({ path: ['bingo', 'night'], options: { open } }));
}

/** `--export`, `--winners` and `--takings`, for one night or else the one that was hosted last. */
export async function writeFiles(flags: SavedFlags): Promise<void> {
  if (flags.open !== undefined) protectInput(flags.open);
  const wanted = [
    [NIGHT_FILE, flags.export],
    [WINNERS_FILE, flags.winners],
    [TAKINGS_FILE, flags.takings],
  ] as const;
  const prepared = [];
  for (const [{ title, write }, name] of wanted) {
    if (name === undefined) continue;
    const file = await prepareFile(lower(title), name, consentOf(flags.force));
    prepared.push({ write, file });
  }
  const id = (await chosenNight(flags)) ?? (await latestNight());
  const night = (await reopenNight(id)) ?? refuseId(id);
  const { record, view } = night.snapshot();
  const day = playedAt(record).slice(0, 10);
  tell(
    t('terminal.desk.library.night', {
      id,
      day,
      title: nameNight(view),
      progress: describeProgress(view),
    }),
  );
  for (const { write, file } of prepared) tell(await write(nightOnDevice(night), file));
}

/** The night hosted last. One with neither a plan nor a move is taken only if there is no other. */
async function latestNight(): Promise<string> {
  const nights = await listNights(platform.store).catch(refuseStore);
  // The night that cannot be read may be the very one that is meant.
  if (!(await reportUnreadable())) {
    const why = phrase('terminal.desk.library.which', { resume: '--resume', list: '--list' });
    throw errorOf('which-night', why);
  }
  // Older saves hold the usual title in place of none.
  const planOf = (config: NightConfig): string =>
    JSON.stringify({ ...config, title: storedTitle(config.title) });
  const unplanned = planOf(unwrap(parseNightConfig({})));
  const hosted = lastHosted(['playing', 'finished']).flatMap(
    ({ id }) => nights.find(({ record }) => record.id === id)?.record ?? [],
  );
  const latest =
    hosted.find(({ moves, config }) => moves.length > 0 || planOf(config) !== unplanned) ??
    hosted[0];
  if (!latest) throw errorOf('no-night', phrase('terminal.desk.library.none'));
  return latest.id;
}

/** Names each save that cannot be read, and returns true if there is none. */
async function reportUnreadable(): Promise<boolean> {
  const sentences = await describeUnreadable(platform.store).catch(refuseStore);
  for (const sentence of sentences) tell(say(sentence));
  return sentences.length === 0;
}

async function savedNight(id: string): Promise<StoredNight> {
  const nights = await listNights(platform.store).catch(refuseStore);
  const night = nights.find(({ record }) => record.id === id);
  const moved = night ? undefined : await findMoved(id);
  if (moved) throw errorOf('in-room', describeMoved(moved));
  if (!night) await reportUnreadable();
  return night ?? refuseId(id);
}

function refuseId(id: string): never {
  const why = phrase('terminal.desk.library.unknown-id', { given: quoted(id), list: '--list' });
  throw errorOf('no-such-night', why);
}

function refuseStore(error: unknown): never {
  const why = phrase('terminal.desk.library.no-store', { cause: causeOf(error) });
  throw errorOf('no-store', why);
}
