import { parseChoice, ProblemError, unwrap } from '@parlour/engine';
import { NIGHT_LIMITS, parseNightConfig } from '@parlour/engine/internal/night';
import { Command, Option } from 'commander';
import { FORCE, JSON_OUTPUT, PLAIN } from '../../cli/flags.ts';
import { openScreens, wantsScreens } from '../../cli/output.ts';
import { collect, FORMAT, LAST_BALL, PATTERN, type BingoFlags } from '../flags.ts';
import type { SavedFlags } from '../night/library.ts';
import type { NightWish } from '../night/nights.ts';
import type { Voice } from '../night/voice.ts';

interface Flags extends BingoFlags, SavedFlags {
  readonly game?: readonly string[];
  readonly new?: boolean;
  readonly voice?: string;
  readonly list?: boolean;
  readonly delete?: string;
  readonly projector?: boolean;
  readonly server?: string;
}

const PLANNING = ['title', 'cards', 'game', 'format', 'pattern', 'lastBall', 'series'];
const STARTING = [...PLANNING, 'seed', 'new'];
const TAKING = ['resume', 'open', 'export', 'winners', 'projector'];
const VOICES: Record<Voice, Voice> = { off: 'off', numbers: 'numbers', nicknames: 'nicknames' };

export const examples = {
  'bingo night': 'Plan a night, or resume the open one',
  'bingo night --projector': "Show the hall's view, in a second terminal",
  'bingo night --cards 120 --game "uk90: line = €10, full"': 'Start with this programme',
  'bingo night --server 192.168.1.20:3000': 'Host it as a room, for guests with phones',
  'bingo night --export night.json --winners winners.csv': "Save the latest night's files",
};

export const command = new Command()
  .option('--title <text>', `the night's name, up to ${NIGHT_LIMITS.title} characters`)
  .option('--cards <number>', 'how many cards are printed, from serial 1')
  .addOption(
    new Option('--game <game>', 'a format and its prizes; repeat for each game')
      .argParser(collect)
      .conflicts(['format', 'pattern']),
  )
  .option(...FORMAT)
  .option(...PATTERN)
  .option(...LAST_BALL)
  .option('--series <code>', 'the series code of cards that are printed already')
  .option('--seed <text>', 'make a rehearsal repeatable; it gives every ball away')
  .option('--new', 'start a new night even if one is open')
  .option('--voice <style>', 'spoken calls: off, numbers or nicknames')
  .addOption(savedNightOption('--list', 'list the saved nights', ...TAKING))
  .addOption(savedNightOption('--delete <id>', 'delete this saved night', 'list', ...TAKING))
  .addOption(savedNightOption('--resume <id>', 'take this saved night', 'open'))
  .addOption(savedNightOption('--open <file>', "take the night in a night's file"))
  .addOption(savedNightOption('--export <file>', "write the night's file, and stop"))
  .addOption(savedNightOption('--winners <file>', "write the winners' list as CSV, and stop"))
  .addOption(
    savedNightOption('--projector', "show only the hall's view", 'open', 'export', 'winners'),
  )
  .addOption(
    new Option(
      '--server <url>',
      'host a room there, or resume yours; its projector is LINK/projector, and its files come once it is closed',
    ).conflicts(['seed', 'list', 'delete', ...TAKING]),
  )
  .option(...FORCE)
  .option(...PLAIN)
  .addOption(
    new Option(JSON_OUTPUT[0], 'list the saved nights as JSON')
      .implies({ list: true })
      .conflicts([...STARTING, ...TAKING, 'delete']),
  )
  .action(async (flags: Flags) => {
    const isPlanned = PLANNING.some((name) => name in flags);
    const config = unwrap(parseNightConfig({ ...flags, games: flags.game }));
    const voice = unwrap(parseChoice(flags.voice ?? 'off', 'The voice', VOICES));

    const library = await import('../night/library.ts');
    if (flags.list) return library.printNights(flags.json);
    if (flags.delete !== undefined) return library.deleteSaved(flags.delete);
    if ((flags.export ?? flags.winners) !== undefined) return library.writeFiles(flags);
    const id = await library.chosenNight(flags);
    if (flags.projector) return project(id, flags);

    const wish: NightWish = {
      id,
      seed: flags.seed,
      fresh: flags.new,
      server: await serverOf(flags, isPlanned),
      ...(isPlanned && { config }),
    };
    if (!wantsScreens(flags))
      return (await import('../night/lines.ts')).hostInLines(wish, voice, flags.force);
    const asked = flags.voice === undefined ? undefined : voice;
    return openScreens(async () => (await import('../night/open.tsx')).openNight(wish, asked));
  });

/** A flag about saved nights, which goes with none that starts a night, nor with `others`. */
function savedNightOption(flag: string, description: string, ...others: string[]): Option {
  return new Option(flag, description).conflicts([...STARTING, ...others]);
}

async function serverOf(
  { server, new: isNew }: Flags,
  isPlanned: boolean,
): Promise<NightWish['server']> {
  if (server === undefined) return undefined;
  const { parseRoomOrServer } = await import('../../storage/seats.ts');
  const place = unwrap(parseRoomOrServer(server));
  if (place.code === undefined || !(isPlanned || isNew)) return place;
  const message = "A room has its plan already; give the server's address to open a new one.";
  throw new ProblemError({ code: 'has-plan', message });
}

async function project(id: string | undefined, flags: Flags): Promise<void> {
  if (!wantsScreens(flags)) return (await import('../night/projector/follow.ts')).followInLines(id);
  return openScreens(async () =>
    (await import('../night/projector/ProjectorScreen.tsx')).openProjector(id),
  );
}
