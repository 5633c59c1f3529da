import { isDeepStrictEqual } from 'node:util';
import type { SavedDeck } from '@parlour/client/internal/decks';
import { unwrap } from '@parlour/engine';
import { fingerprintOf, parseDeck, parseDeckGame, type Deck } from '@parlour/engine/internal/bingo';
import { formatList, mediaOf, type Media } from '@parlour/engine/internal/decks';
import { errorOf, quoted, widthOf } from '@parlour/engine/internal/shared';
import { lower, phrase, say, t } from '@parlour/messages';
import { Command, Option } from 'commander';
import { FORCE, JSON_OUTPUT, PLAIN, type CommonFlags } from '../../cli/flags.ts';
import { consentOf, prepareFile, type OutputFile } from '../../cli/output-file.ts';
import { openScreens, print, printJson, tell, wantsScreens } from '../../cli/output.ts';
import {
  deleteDeck,
  findIn,
  groupOf,
  readLibrary,
  readWholeLibrary,
  saveDeck,
  shelf,
  titleOf,
} from '../decks/library.ts';
import { checkExportName, exportDeck, linkOf } from '../decks/sharing.ts';
import { openDeck } from '../decks/source.ts';

interface Flags extends CommonFlags {
  readonly list?: boolean;
  readonly save?: boolean;
  readonly title?: string;
  readonly export?: string;
  readonly link?: boolean;
  readonly url?: string;
  readonly delete?: boolean;
}

/** The flags that act on one deck. */
const ACTIONS = ['save', 'title', 'export', 'link', 'url', 'delete'] as const;

export const examples = {
  'bingo decks': t('terminal.decks.example.screen'),
  'bingo decks --list': t('terminal.decks.example.list'),
  'bingo decks words.csv': t('terminal.decks.example.show'),
  'bingo decks words.csv --save': t('terminal.decks.example.save'),
  'bingo decks words --export words.deck': t('terminal.decks.example.export'),
  'bingo decks words --link': t('terminal.decks.example.link'),
};

export const command = new Command()
  .argument('[deck]', t('terminal.decks.argument'))
  .addOption(new Option('--list', t('terminal.decks.flag.list')).conflicts([...ACTIONS]))
  .option('--save', t('terminal.decks.flag.save', { flag: '--deck' }))
  .option('--title <text>', t('terminal.decks.flag.title'))
  .option('--export <file>', t('terminal.decks.flag.export'))
  .option('--link', t('terminal.decks.flag.link'))
  .addOption(
    new Option('--url <url>', t('terminal.decks.flag.url', { variable: 'PARLOUR_URL' })).implies({
      link: true,
    }),
  )
  .addOption(
    new Option('--delete', t('terminal.decks.flag.delete')).conflicts(ACTIONS.slice(0, -1)),
  )
  .option(...PLAIN)
  .option(...JSON_OUTPUT)
  .option(...FORCE)
  .action(async (source: string | undefined, flags: Flags) => {
    if (source !== undefined) return flags.delete ? remove(source, flags) : use(source, flags);
    const action = ACTIONS.find((name) => name in flags);
    if (action) throw errorOf('no-deck', phrase('terminal.decks.which', { flag: `--${action}` }));
    if (flags.list || !wantsScreens(flags)) return listDecks(flags);
    await openScreens(async () => (await import('../decks/DecksScreen.tsx')).openDecks());
  });

async function listDecks(flags: Flags): Promise<void> {
  const { decks, problems } = await (flags.json ? readWholeLibrary() : readLibrary());
  for (const problem of problems) tell(say(problem));
  if (flags.json) {
    const listed = decks.map(({ name, deck, saved }) => {
      const { title, items } = deck;
      return { name, title, items: items.length, fingerprint: fingerprintOf(deck), saved: !!saved };
    });
    return printJson({ decks: listed });
  }
  const rows = decks.map((known) => [
    known.name,
    titleOf(known),
    t('terminal.decks.items', { count: known.deck.items.length }),
  ]);
  const pad = (text: string, column: number): string =>
    text + ' '.repeat(Math.max(...rows.map((row) => widthOf(row[column]!))) - widthOf(text));
  for (const [at, known] of decks.entries()) {
    if (at === 0 || groupOf(known) !== groupOf(decks[at - 1]!)) print(groupOf(known));
    print(`  ${[...rows[at]!.map(pad), fingerprintOf(known.deck)].join('  ')}`);
  }
}

/** Saves, exports and links a deck as the flags ask, or else shows how it was read. */
async function use(source: string, flags: Flags): Promise<void> {
  const opened = await openDeck(source);
  const deck = unwrap(parseDeck({ ...opened.deck, title: flags.title ?? opened.deck.title }));
  // Whatever can be refused is, before anything is changed.
  const linked = flags.link ? linkOf(deck, flags.url) : undefined;
  const file = flags.export === undefined ? undefined : await prepareExport(flags.export, flags);
  const replaced = flags.save ? await namesakeOf(deck, flags) : undefined;
  for (const note of opened.notes) tell(say(note));
  const game = parseDeckGame({ deck });
  if (!game.ok) tell(say(game.problem));

  const name = flags.save ? await save(deck, opened.media(), replaced) : undefined;
  if (file) tell(exportDeck(deck, opened.media(), file));
  if (linked?.remark) tell(linked.remark);
  const fingerprint = fingerprintOf(deck);
  if (flags.json) {
    return printJson({
      name,
      title: deck.title,
      fingerprint,
      link: linked?.link,
      items: deck.items,
    });
  }
  if (linked) return print(linked.link);
  if (flags.save || file) return;
  print(formatList(deck.items));
  const facts = { title: titleOf({ deck }), items: deck.items.length, fingerprint };
  tell(t('terminal.decks.facts', facts));
  if (mediaOf(deck).length > 0) tell(t('terminal.decks.names-only'));
}

function prepareExport(file: string, { json, link, force }: Flags): Promise<OutputFile> {
  checkExportName(file);
  if (file === '-' && (json || link || process.stdout.isTTY)) {
    throw errorOf('unwritable', phrase('terminal.decks.needs-stdout', { flag: '--export -' }));
  }
  return prepareFile(lower(phrase('terminal.decks.file')), file, consentOf(force));
}

/** The saved deck that has this one's title but other items, once it may be replaced. */
async function namesakeOf(deck: Deck, { force }: Flags): Promise<SavedDeck | undefined> {
  const { decks } = await shelf.list();
  const namesakes = decks.filter((saved) => deck.title !== '' && saved.deck.title === deck.title);
  if (namesakes.length !== 1 || isDeepStrictEqual(namesakes[0]!.deck, deck)) return undefined;
  if (force) return namesakes[0];
  const values = { title: deck.title, force: '--force', rename: '--title' };
  throw errorOf('exists', phrase('terminal.decks.title-taken', values));
}

/** Gives the name by which `--deck` now takes it. */
async function save(deck: Deck, media: Media, replaced?: SavedDeck): Promise<string> {
  const {
    saved: { id },
    notes,
  } = await saveDeck(deck, media, replaced);
  for (const note of notes) tell(say(note));
  const { name } = (await readLibrary()).decks.find(({ saved }) => saved?.id === id)!;
  tell(t('terminal.decks.saved', { title: titleOf({ deck }), flag: `--deck ${name}` }));
  return name;
}

async function remove(name: string, flags: Flags): Promise<void> {
  const known = findIn(await readWholeLibrary(), name);
  if (!known?.saved) {
    const values = { given: quoted(name), command: 'parlour bingo decks --list' };
    throw errorOf('no-deck', phrase('terminal.decks.not-saved', values));
  }
  await deleteDeck(known.saved);
  if (flags.json) printJson({ deleted: known.name });
  else tell(t('terminal.decks.deleted', { title: titleOf(known) }));
}
