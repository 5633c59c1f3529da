import { unwrap } from '@parlour/engine';
import { parseDeckGame, type DeckGame } from '@parlour/engine/internal/bingo';
import { errorOf } from '@parlour/engine/internal/shared';
import { phrase, say, t } from '@parlour/messages';
import { tell } from '../../cli/output.ts';

export interface DeckFlags {
  readonly deck?: string | undefined;
  readonly size?: string | undefined;
  readonly free?: boolean | undefined;
  readonly format?: string | undefined;
}

/** Each of these is spread into `.option()`. */
export const DECK_FLAGS = [
  ['--deck <file>', t('terminal.decks.flag.deck', { flag: '--format' })],
  ['--size <number>', t('terminal.decks.flag.size')],
  ['--free', t('terminal.decks.flag.free')],
] as const;

/** The game that `--deck` names, if it is given. What was made of its list is told on stderr. */
export async function deckFromFlags(flags: DeckFlags): Promise<DeckGame | undefined> {
  const { size, free } = flags;
  if (flags.deck === undefined) {
    if (size === undefined && !free) return undefined;
    const flag = free ? '--free' : '--size';
    throw errorOf('needs-deck', phrase('terminal.decks.needs-deck', { flag, needed: '--deck' }));
  }
  if (flags.format !== undefined) {
    const clash = { flag: '--deck', other: '--format' };
    throw errorOf('deck-or-format', phrase('terminal.decks.or-format', clash));
  }
  const { deck, notes } = await (await import('./source.ts')).openDeck(flags.deck);
  for (const note of notes) tell(say(note));
  return unwrap(parseDeckGame({ deck, size, free }));
}
