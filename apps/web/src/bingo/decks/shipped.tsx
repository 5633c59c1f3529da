import { DECK_LANGUAGES, shippedDecks } from '@parlour/client/internal/decks';
import type { Deck } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { LANGUAGES } from '@parlour/messages/languages';
import type { ReactNode } from 'react';
import { replaceQuery } from '../../shell/address.ts';
import { Panel } from '../../ui/panel.tsx';
import { Segments } from '../../ui/segments.tsx';
import { CopyButton } from './tools.tsx';
import styles from './workbench.module.css';
import { Workbench } from './workbench.tsx';

/** A deck that comes with Parlour. It never changes, but a copy of it may. */
export function Shipped({ id, deck }: { id: string; deck: Deck }): ReactNode {
  const copy = (
    <CopyButton deck={deck} mark={t('web.decks.copy-mark')} tone="quiet" icon="pencil" compact>
      {t('web.decks.edit-copy')}
    </CopyButton>
  );
  return (
    <Workbench id={id} deck={deck} tools={copy} isCardFirst>
      <Panel title={t('web.decks.contents')}>
        <Translations id={id} />
        <ul className={styles.items} translate="no">
          {deck.items.map(({ face, questions = [] }) => (
            <li key={face}>
              <strong>{face}</strong>{' '}
              <small>
                {questions.map((question) => (
                  <span key={question}>{question}</span>
                ))}
              </small>
            </li>
          ))}
        </ul>
      </Panel>
    </Workbench>
  );
}

/** A language teacher wants the cards in another language than the page. */
function Translations({ id }: { id: string }): ReactNode {
  const ids = DECK_LANGUAGES.map((language) => shippedDecks(language).map((deck) => deck.id));
  const place = Math.max(...ids.map((own) => own.indexOf(id)));
  const options = ids.map((own) => own[place]!);
  return (
    <Segments
      label={t('web.decks.language')}
      options={options}
      value={id}
      name={(option) => LANGUAGES[DECK_LANGUAGES[options.indexOf(option)]!].name}
      onChange={(deck) => replaceQuery(new URLSearchParams({ deck }))}
    />
  );
}
