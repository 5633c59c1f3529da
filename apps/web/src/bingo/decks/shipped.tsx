import type { Deck } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { ButtonRow } from '../../ui/button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { CopyButton } from './tools.tsx';
import styles from './workbench.module.css';
import { Workbench } from './workbench.tsx';

/** A deck that comes with Parlour. It never changes, but a copy of it may. */
export function Shipped({ id, deck }: { id: string; deck: Deck }): ReactNode {
  return (
    <Workbench id={id} deck={deck} isCardFirst>
      <Panel title={t('web.decks.contents')}>
        <ul className={styles.items} translate="no">
          {deck.items.map(({ face, questions }) => (
            <li key={face}>
              <strong>{face}</strong> {questions && <small>{questions.join(', ')}</small>}
            </li>
          ))}
        </ul>
        <ButtonRow>
          <CopyButton deck={deck} mark={t('web.decks.copy-mark')} icon="pencil">
            {t('web.decks.edit-copy')}
          </CopyButton>
        </ButtonRow>
      </Panel>
    </Workbench>
  );
}
