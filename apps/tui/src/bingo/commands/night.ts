import { unwrap } from '@parlour/engine';
import { NIGHT_LIMITS, parseNightConfig, RULE_WORDS } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import { Command, Option } from 'commander';
import { FORCE, JSON_OUTPUT, PLAIN } from '../../cli/flags.ts';
import { openScreens, wantsScreens } from '../../cli/output.ts';
import { DECK_FLAGS } from '../decks/flags.ts';
import { collect, FORMAT, LAST_BALL, PATTERN, type BingoFlags } from '../flags.ts';
import { gamesOfFlags, type GameFlags } from '../night/game-lines.ts';
import { hostNight } from '../night/host-night.ts';
import type { ServerFlags } from '../night/server-flags.ts';
import { pricesOfFlags, type PriceFlags } from '../night/prices.ts';
import type { VoiceFlags } from '../night/voice/wish.ts';
import { addPdfFlags, type PdfFlags } from '../print/flags.ts';

interface Flags
  extends BingoFlags, Omit<GameFlags, 'format'>, PdfFlags, PriceFlags, ServerFlags, VoiceFlags {
  readonly new?: boolean;
  readonly list?: boolean;
  readonly delete?: string;
  readonly projector?: boolean;
}

const DECK_WORDS = 'deck, deck 3x3 free, deck=words.txt';

const PRICING = ['currency', 'bookPrice', 'cardPrice', 'extra'];
const PLANNING = [
  'title',
  'books',
  'cards',
  'game',
  'format',
  'deck',
  'size',
  'free',
  'caller',
  'pattern',
  'lastBall',
  'series',
  ...PRICING,
];
const STARTING = [...PLANNING, 'seed', 'new'];
const WRITING = ['export', 'winners', 'takings'];
const SHOWING = [...WRITING, 'projector'];
const TAKING = ['resume', 'open', 'takeBack', ...SHOWING];

export const examples = {
  'bingo night': t('terminal.desk.example.plan'),
  'bingo night --projector': t('terminal.desk.example.projector'),
  'bingo night --cards 120 --game "uk90: line = €10, full"': t('terminal.desk.example.programme'),
  'bingo night --deck times-tables --cards 28': t('terminal.deck.example.night'),
  'bingo night --deck words.txt --game "deck: line, full" --game us75': t(
    'terminal.deck.example.programme',
  ),
  'bingo night --books 120 --currency EUR --book-price 10 --extra Tea=1': t(
    'terminal.till.example.books',
  ),
  'bingo night --game "us75 skip-columns draw-ties: corners on two cards"': t(
    'terminal.till.example.rules',
  ),
  'bingo night --currency EUR --game "uk90: full within 50 = 99 else 5%"': t(
    'terminal.till.example.jackpot',
  ),
  'bingo night --books 120 --game uk90 --game us75 --pdf books.pdf': t(
    'terminal.print.example.books',
  ),
  'bingo night --server 192.168.1.20:3000': t('terminal.desk.example.room'),
  'bingo night --server localhost:3000 --resume ID': t('terminal.desk.example.mid-evening'),
  'bingo night --export night.json --winners winners.csv': t('terminal.desk.example.files'),
  'bingo night --takings takings.pdf': t('terminal.till.example.takings'),
};

export const command = new Command()
  .optionsGroup(t('terminal.desk.flags.plan'))
  .option('--title <text>', t('terminal.desk.flag.title', { most: NIGHT_LIMITS.title }))
  .option('--cards <number>', t('terminal.desk.flag.cards'))
  .addOption(
    new Option(
      '--game <game>',
      t('terminal.desk.flag.game', { rules: RULE_WORDS.join(', '), deck: DECK_WORDS }),
    )
      .argParser(collect)
      .conflicts(['format', 'pattern']),
  )
  .option(...FORMAT)
  .option(...DECK_FLAGS[0])
  .option(...DECK_FLAGS[1])
  .option(...DECK_FLAGS[2])
  .option('--no-caller', t('terminal.deck.flag.no-caller'))
  .option(...PATTERN)
  .option(...LAST_BALL)
  .option('--series <code>', t('terminal.desk.flag.series'))
  .option('--seed <text>', t('terminal.desk.flag.seed'))
  .option('--new', t('terminal.desk.flag.new'))
  .optionsGroup(t('terminal.desk.flags.takings'))
  .option('--books <number>', t('terminal.till.flag.books'))
  .option('--currency <code>', t('terminal.till.flag.currency'))
  .option('--book-price <sum>', t('terminal.till.flag.book-price'))
  .option('--card-price <sum>', t('terminal.till.flag.card-price'))
  .option('--extra <text>', t('terminal.till.flag.extra'), collect)
  .optionsGroup(t('terminal.desk.flags.voice'))
  .option(
    '--voice <style>',
    t('terminal.desk.flag.voice', { off: 'off', numbers: 'numbers', nicknames: 'nicknames' }),
  )
  .option(
    '--voice-language <code>',
    t('terminal.voice.flag.language', { two: 'et,en', named: 'es:Mónica' }),
  )
  .option('--voice-speed <number>', t('terminal.voice.flag.speed'))
  .option('--twice', t('terminal.voice.flag.twice'))
  .option('--no-digits', t('terminal.voice.flag.no-digits'))
  .option('--nicknames <file>', t('terminal.voice.flag.nicknames'))
  .optionsGroup(t('terminal.desk.flags.saved'))
  .addOption(savedNightOption('--list', t('terminal.desk.flag.list'), ...TAKING))
  .addOption(savedNightOption('--delete <id>', t('terminal.desk.flag.delete'), 'list', ...TAKING))
  .addOption(savedNightOption('--resume <id>', t('terminal.desk.flag.resume'), 'open'))
  .addOption(savedNightOption('--open <file>', t('terminal.desk.flag.open')))
  .addOption(savedNightOption('--export <file>', t('terminal.desk.flag.export')))
  .addOption(savedNightOption('--winners <file>', t('terminal.desk.flag.winners')))
  .addOption(savedNightOption('--takings <file>', t('terminal.till.flag.takings')))
  .addOption(savedNightOption('--projector', t('terminal.desk.flag.projector'), 'open', ...WRITING))
  .optionsGroup(t('terminal.desk.flags.rooms'))
  .addOption(
    new Option('--server <url>', t('terminal.desk.flag.server', { path: '/projector' })).conflicts([
      'seed',
      'list',
      'delete',
      'takeBack',
      ...SHOWING,
    ]),
  )
  .addOption(
    savedNightOption(
      '--recover <code>',
      t('terminal.desk.flag.recover', { server: '--server' }),
      'list',
      'delete',
      ...TAKING,
    ),
  )
  .addOption(
    savedNightOption('--take-back <id>', t('terminal.desk.flag.take-back'), 'resume', 'open'),
  )
  .optionsGroup(t('terminal.desk.flags.other'))
  .option(...FORCE)
  .option(...PLAIN)
  .addOption(
    new Option(JSON_OUTPUT[0], t('terminal.desk.flag.json'))
      .implies({ list: true })
      .conflicts([...STARTING, ...TAKING, 'delete']),
  )
  .action(async (flags: Flags) => {
    const isPlanned = PLANNING.some((name) => command.getOptionValueSource(name) === 'cli');
    const prices = unwrap(pricesOfFlags(flags));
    const config = unwrap(parseNightConfig({ ...flags, prices, ...(await gamesOfFlags(flags)) }));
    const voice = await (await import('../night/voice/wish.ts')).readVoiceFlags(flags);

    const library = await import('../night/library.ts');
    if (flags.list) return library.printNights(flags.json);
    if (flags.delete !== undefined) return library.deleteSaved(flags.delete);
    if (WRITING.some((name) => name in flags)) return library.writeFiles(flags);
    if (flags.projector) return project(await library.chosenNight(flags), flags);

    const place =
      (flags.server ?? flags.recover) === undefined
        ? { id: await library.chosenNight(flags) }
        : await (
            await import('../night/server-flags.ts')
          ).wishForServer(flags, isPlanned || !!flags.new);
    const wish = { ...place, seed: flags.seed, fresh: flags.new, ...(isPlanned && { config }) };
    if (flags.pdf === undefined) return hostNight(wish, voice, flags);
    return (await import('../print/night-command.ts')).printNight(wish, flags.pdf, flags);
  });

addPdfFlags(
  command,
  new Option('--pdf <file>', t('terminal.print.flag.night-pdf')).conflicts([
    'list',
    'json',
    'delete',
    ...SHOWING,
  ]),
  [
    new Option('--serials <list>', t('terminal.print.flag.night-serials')),
    new Option('--for-game <number>', t('terminal.print.flag.for-game')),
  ],
);

/** A flag about saved nights, which goes with none that starts a night, nor with `others`. */
function savedNightOption(flag: string, description: string, ...others: string[]): Option {
  return new Option(flag, description).conflicts([...STARTING, ...others]);
}

async function project(id: string | undefined, flags: Flags): Promise<void> {
  if (!wantsScreens(flags)) return (await import('../night/projector/follow.ts')).followInLines(id);
  return openScreens(async () =>
    (await import('../night/projector/ProjectorScreen.tsx')).openProjector(id),
  );
}
