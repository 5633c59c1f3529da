import { ProblemError, unwrap } from '@parlour/engine';
import { parseRaceConfig, type DeckGame } from '@parlour/engine/internal/bingo';
import { deckFileName } from '@parlour/engine/internal/decks';
import { parseNightConfig } from '@parlour/engine/internal/night';
import { list, phrase, say, t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { Confirm } from '../../screen/dialogs.tsx';
import { sayOnLeaving } from '../../screen/farewell.ts';
import type { Binding } from '../../screen/keys.tsx';
import { useNavigation } from '../../screen/navigation.ts';
import { drafts } from '../../storage/drafts.ts';
import { askFile } from '../night/host/ask-file.tsx';
import { printedOf } from '../print/printed.ts';
import { askNewTitle } from './asking.tsx';
import { DeckBrowser, type Chosen } from './DeckBrowser.tsx';
import { DeckEditor } from './DeckEditor.tsx';
import { draftOf } from './editing.ts';
import { deleteDeck, readLibrary, titleOf, type KnownDeck, type Library } from './library.ts';
import { loadMedia } from './media.ts';
import { leaveNews } from './news.ts';
import { checkExportName, exportDeck, linkOf } from './sharing.ts';

const FILE = { id: 'deck', title: phrase('terminal.decks.file') };

export async function openDecks(): Promise<ReactElement> {
  return <DecksScreen library={await readLibrary()} />;
}

function DecksScreen({ library }: { library: Library }): ReactElement {
  const { open } = useNavigation();
  const keys = (chosen: Chosen): Record<'main' | 'more', (Binding | false)[]> => {
    const { known, game, players, tell } = chosen;
    const { saved } = known;
    const leadOn = (
      keys: string[],
      does: string,
      next: () => ReactElement | Promise<ReactElement>,
    ): Binding => ({
      keys,
      does,
      run: () => telling(tell, async () => open(await next())),
    });
    const ways = game && [
      leadOn(['p'], t('terminal.decks.key.print'), async () =>
        (await import('../print/ask-cards.tsx')).askToPrint(game, players),
      ),
      leadOn(['h'], t('terminal.decks.key.host'), () => host(game, players)),
      leadOn(['r'], t('terminal.decks.key.race'), () => race(game)),
    ];
    return {
      main: [
        leadOn(['enter', 'e'], t('terminal.decks.key.edit'), () => <DeckEditor known={known} />),
        ...(ways ?? []),
      ],
      more: [
        leadOn(['w'], t('terminal.decks.key.export'), () => askToExport(known)),
        {
          keys: ['l'],
          does: t('terminal.decks.key.link'),
          run: () => telling(tell, () => tell(shareLink(known))),
        },
        !!saved && leadOn(['t'], t('terminal.decks.key.title'), () => askNewTitle(saved)),
        !!saved &&
          leadOn(['delete', 'backspace'], t('terminal.decks.key.delete'), () => askToDelete(known)),
      ],
    };
  };
  const help = [
    t('terminal.decks.help.what'),
    t('terminal.decks.help.making', { create: 'n', open: 'o' }),
    t('terminal.decks.help.playing'),
  ];
  return (
    <DeckBrowser title={t('terminal.decks.title')} library={library} help={help} keys={keys} />
  );
}

/** The night judges the cards that were printed from here. */
async function host(game: DeckGame, players: number): Promise<ReactElement> {
  const config = unwrap(parseNightConfig({ games: [game], cards: players, ...printedOf(game) }));
  return (await import('../night/open.tsx')).openNight({ config });
}

async function race(game: DeckGame): Promise<ReactElement> {
  const config = unwrap(parseRaceConfig(game));
  return (await import('../race/RaceScreen.tsx')).openRace({ config });
}

function askToExport({ deck }: KnownDeck): ReactElement {
  return askFile(FILE, deckFileName(deck), (file, { back }) => {
    checkExportName(file.name);
    leaveNews(exportDeck(deck, loadMedia(deck), file));
    back();
  });
}

/** A link is too long to copy from a screen that wraps it. */
function shareLink(known: KnownDeck): string {
  const { link, remark } = linkOf(known.deck);
  sayOnLeaving(`deck/${known.name}`, say(list([titleOf(known), link, remark], '\n')));
  return t('terminal.decks.link-on-leaving');
}

function askToDelete(known: KnownDeck): ReactElement {
  return (
    <Confirm
      title={t('terminal.decks.title')}
      question={t('terminal.decks.ask-delete', { title: titleOf(known) })}
      hint={t('screen.decks.delete-warning')}
      onYes={() =>
        telling(leaveNews, async () => {
          await deleteDeck(known.saved!);
          drafts.set(draftOf(known), undefined);
          leaveNews(t('terminal.decks.deleted', { title: titleOf(known) }));
        })
      }
    />
  );
}

async function telling(tell: (news: string) => void, action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    tell(say(error));
  }
}
