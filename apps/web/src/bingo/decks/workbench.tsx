import { useDraft } from '@parlour/client/internal/screens';
import {
  DECK_SIZES,
  deckShapeOf,
  fingerprintOf,
  parseDeckGame,
  type Deck,
} from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { WideLayout } from '../../play/layout.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Panel } from '../../ui/panel.tsx';
import { CardFields, type CardShape } from './card-fields.tsx';
import { draftName } from './editing.ts';
import { Forecast } from './forecast.tsx';
import { LiveCard } from './live-card.tsx';
import { WaysOn } from './ways-on.tsx';
import { describeItems, nameDeck } from './words.ts';
import styles from './workbench.module.css';

const Share = lazy(async () => ({ default: (await import('./share.tsx')).Share }));

interface WorkbenchProps {
  id: string;
  deck: Deck;
  /** What is typed cannot be read, so `deck` is behind it. */
  isBroken?: boolean;
  /** There is nothing to type, so a phone starts with the card. */
  isCardFirst?: boolean;
  /** More buttons beside the title. */
  tools?: ReactNode;
  /** The deck's contents. */
  children: ReactNode;
}

/** A deck beside a card of it, with what a game of it will be like and the ways to play one. */
export function Workbench(props: WorkbenchProps): ReactNode {
  const { id, deck, isBroken, isCardFirst, tools, children } = props;
  const [chosen, choose] = useDraft<Partial<CardShape>>(draftName(id, 'card'), {});
  const free = chosen.free === true;
  // Until a size is chosen, the card grows with the deck.
  const wanted = DECK_SIZES.find((side) => side === chosen.size);
  const game = useMemo(() => parseDeckGame({ deck, size: wanted, free }), [deck, wanted, free]);
  const size = game.ok ? deckShapeOf(game.value.format)!.size : (wanted ?? DECK_SIZES[0]!);
  const fingerprint = useMemo(() => fingerprintOf(deck), [deck]);
  const items = describeItems(deck);
  return (
    <WideLayout
      title={nameDeck(deck)}
      summary={deck.items.length > 0 ? t('web.decks.about', { items, fingerprint }) : items}
      tools={
        <>
          <DialogButton
            icon="share"
            label={t('web.decks.share')}
            title={t('web.decks.share-title')}
          >
            <Suspense>
              <Share deck={deck} />
            </Suspense>
          </DialogButton>
          {tools}
        </>
      }
    >
      <div className={styles.bench}>
        <div className="stack">{children}</div>
        <div className={styles.side} data-first={isCardFirst}>
          <Panel>
            <LiveCard deck={deck} size={size} free={free} />
            <CardFields value={{ size, free }} onChange={choose} />
            {game.ok ? (
              <Forecast game={game.value} />
            ) : (
              <p role="status" className={styles.note}>
                {say(game.problem)}
              </p>
            )}
            <WaysOn id={id} game={game.ok && !isBroken ? game.value : undefined} />
          </Panel>
        </div>
      </div>
    </WideLayout>
  );
}
