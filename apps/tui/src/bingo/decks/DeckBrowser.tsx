import { useDraft } from '@parlour/client/internal/screens';
import { fingerprintOf, type DeckGame } from '@parlour/engine/internal/bingo';
import { wrapText } from '@parlour/engine/internal/shared';
import { list, say, t } from '@parlour/messages';
import { Text } from 'ink';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Bindings } from '../../screen/keys.tsx';
import { useNavigation } from '../../screen/navigation.ts';
import { Screen } from '../../screen/Screen.tsx';
import type { Size } from '../../screen/terminal.ts';
import { Caption, Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { cycled, windowOf } from '../../screen/window.ts';
import { askSource, askTitle } from './asking.tsx';
import { Beside } from './Beside.tsx';
import { hasUnsavedEdits } from './editing.ts';
import {
  groupOf,
  idOf,
  readLibrary,
  shelf,
  titleOf,
  type KnownDeck,
  type Library,
} from './library.ts';
import { CHOSEN, takeNews } from './news.ts';
import { SampleCard, useForecast } from './Sample.tsx';
import { cardKeys, gameOf, playersKey, sizeOf, useCards } from './use-cards.ts';

export interface Chosen {
  readonly known: KnownDeck;
  /** Unless the deck is too small for the cards. */
  readonly game: DeckGame | undefined;
  readonly players: number;
  /** Shows a line in place of the odds, until the choice changes. */
  readonly tell: (news: string) => void;
}

interface Props {
  readonly title: string;
  readonly library: Library;
  readonly help: readonly string[];
  /** The keys that lead on from a deck, and those that a full footer leaves to the help. */
  readonly keys: (chosen: Chosen) => { readonly main: Bindings; readonly more?: Bindings };
}

/** The saved and shipped decks, with a card of the chosen one and its odds. */
export function DeckBrowser({ title, library, help, keys }: Props): ReactElement {
  const { open } = useNavigation();
  const { decks, problems } = useLibrary(library);
  const [id, setId] = useDraft(CHOSEN, '');
  const [cards, setCards] = useCards();
  const [news, tell] = useState(takeNews);
  const selected = Math.max(0, decks.map(idOf).indexOf(id));
  const known = decks[selected]!;
  const { deck } = known;
  const game = useMemo(() => gameOf(deck, cards), [deck, cards]);
  const size = sizeOf(game, cards);
  const forecast = useForecast(game, cards.players);

  const change: typeof setCards = (changed) => {
    tell(undefined);
    setCards(changed);
  };
  const move = (key: string): void => {
    setId(idOf(decks[cycled(selected, key, decks.length)]!));
    change({ size: 0 });
  };
  const { main, more = [] } = keys({
    known,
    game: game.ok ? game.value : undefined,
    players: cards.players,
    tell,
  });
  const facts = [
    t('terminal.decks.items', { count: deck.items.length }),
    `${size}×${size}`,
    fingerprintOf(deck),
  ];
  const note = news ?? (hasUnsavedEdits(known) ? t('terminal.decks.unsaved-edits') : undefined);
  return (
    <Screen
      title={title}
      status={say(list([titleOf(known), ...facts], ' · '))}
      help={help}
      notices={problems}
      bindings={[
        { keys: ['up', 'down'], does: t('terminal.key.choose'), run: move },
        { keys: ['n'], does: t('terminal.decks.key.new'), run: () => open(askTitle()) },
        ...main,
        ...cardKeys(cards, size, change),
        playersKey(cards, change),
        { keys: ['o'], does: t('terminal.decks.key.open'), run: () => open(askSource()) },
        ...more,
      ]}
    >
      <Beside
        share={0.25}
        wordRows={2}
        left={(room) => <Names decks={decks} selected={selected} room={room} />}
        right={(room) => <SampleCard deck={deck} size={size} free={cards.free} room={room} />}
      >
        {note ? (
          <Prose bold>{note}</Prose>
        ) : (
          <Prose color={game.ok ? undefined : COLOUR.bad}>{forecast}</Prose>
        )}
      </Beside>
    </Screen>
  );
}

function useLibrary(first: Library): Library {
  const [library, setLibrary] = useState(first);
  useEffect(() => {
    const refresh = (): void => void readLibrary().then(setLibrary);
    refresh();
    return shelf.watch(refresh);
  }, []);
  return library;
}

/** A heading, or a line of the title of the deck at this place. */
interface Line {
  readonly text: string;
  readonly at?: number;
}

function Names(props: { decks: readonly KnownDeck[]; selected: number; room: Size }): ReactElement {
  const { decks, selected, room } = props;
  const lines = decks.flatMap((known, at): Line[] => {
    const title = wrapText(titleOf(known), room.columns - 2, 2).map((text, line) => ({
      text: (at === selected && line === 0 ? '▸ ' : '  ') + text,
      at,
    }));
    const text = groupOf(known);
    if (at > 0 && text === groupOf(decks[at - 1]!)) return title;
    return [...(at === 0 ? [] : [{ text: ' ' }]), { text }, ...title];
  });
  const chosen = lines.findIndex(({ at }) => at === selected);
  return (
    <>
      {windowOf(lines, chosen, room.rows).map(([{ text, at }, place]) =>
        at === undefined ? (
          <Caption key={place}>{text}</Caption>
        ) : (
          <Text
            key={place}
            color={at === selected ? COLOUR.accent : undefined}
            bold={at === selected}
          >
            {text}
          </Text>
        ),
      )}
    </>
  );
}
