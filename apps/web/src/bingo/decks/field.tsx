import { shippedDecks } from '@parlour/client/internal/decks';
import { useRefusal } from '@parlour/client/internal/screens';
import {
  deckShapeOf,
  fingerprintOf,
  parseDeckGame,
  type Deck,
  type DeckGame,
  type Formatted,
} from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { useMemo, type ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.tsx';
import { FieldRow, Select } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { CardFields, type CardShape } from './card-fields.tsx';
import { queryOfDeck } from './query.ts';
import { noteUse } from './saved.ts';
import { useDecks } from './use-decks.ts';
import { describeItems, nameDeck } from './words.ts';

interface DeckFieldProps {
  /** Without its deck, it is looked for among this device's. */
  value: Formatted | undefined;
  /** `query` names the game for `useLinkedDeck`, unless its deck is not one of this device's. */
  onChange: (game: DeckGame | undefined, query?: URLSearchParams) => void;
}

interface Offer {
  readonly id: string;
  readonly deck: Deck;
}

const NUMBERS = '';
/** Stands for a deck that came with a night or a link. No id has this character. */
const GIVEN = '*';

/** Chooses a saved or shipped deck and its cards' size, or else no deck. Load it lazily. */
export function DeckField({ value, onChange }: DeckFieldProps): ReactNode {
  const decks = useDecks();
  const [problem, report] = useRefusal(value);
  const shipped = useMemo(() => shippedDecks(), []);
  const offers = useMemo(
    () =>
      [...(decks?.decks ?? []), ...shipped, ...(decks?.earlier ?? [])].map(({ id, deck }) => ({
        id,
        deck,
        fingerprint: fingerprintOf(deck),
      })),
    [decks, shipped],
  );
  const shape = deckShapeOf(value?.format);
  const given = value?.deck;
  const chosen: Offer | undefined =
    offers.find(
      ({ deck, fingerprint }) =>
        fingerprint === shape?.fingerprint && (!given || deck.title === given.title),
    ) ??
    (given && { id: GIVEN, deck: given });

  function choose({ id, deck }: Offer, wanted?: CardShape): void {
    const game = parseDeckGame({ deck, size: wanted?.size, free: wanted?.free });
    report(game);
    if (!game.ok) return;
    if (id === GIVEN) return onChange(game.value);
    void noteUse(id, deck);
    onChange(game.value, queryOfDeck(id, game.value));
  }

  return (
    <div className="stack tight">
      <FieldRow>
        <Select
          label={t('web.decks.field')}
          value={chosen?.id ?? NUMBERS}
          onChange={({ target }) => {
            const offer = offers.find(({ id }) => id === target.value);
            if (offer) choose(offer);
            else onChange(undefined);
          }}
        >
          <option value={NUMBERS}>{t('web.decks.numbers')}</option>
          {chosen?.id === GIVEN && <Option {...chosen} />}
          <Options label={t('web.decks.yours')} offers={decks?.decks} />
          <Options label={t('web.decks.shipped')} offers={shipped} />
          <Options label={t('screen.decks.earlier')} offers={decks?.earlier} />
        </Select>
        <ButtonLink href="/bingo/decks" tone="quiet">
          {t('web.decks.make-one')}
        </ButtonLink>
      </FieldRow>
      {chosen && shape && <CardFields value={shape} onChange={(next) => choose(chosen, next)} />}
      {problem && <Notice>{problem}</Notice>}
    </div>
  );
}

function Options(props: { label: string; offers: readonly Offer[] | undefined }): ReactNode {
  const { label, offers = [] } = props;
  if (offers.length === 0) return null;
  return (
    <optgroup label={label}>
      {offers.map(({ id, deck }) => (
        <Option key={id} id={id} deck={deck} />
      ))}
    </optgroup>
  );
}

function Option({ id, deck }: Offer): ReactNode {
  const fingerprint = id.split('@').slice(1);
  return (
    <option value={id} translate="no">
      {[nameDeck(deck), describeItems(deck), ...fingerprint].join(' · ')}
    </option>
  );
}
