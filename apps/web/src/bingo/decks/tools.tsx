import type { Result } from '@parlour/engine';
import { DECK_LIMITS, type Deck } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { openPage, replacePage } from '../../shell/address.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmButtons, Dialog, DialogButton } from '../../ui/dialog.tsx';
import { tidy } from './draft.ts';
import { deleteDeck } from './editing.ts';
import { pageOfDeck } from './query.ts';
import { shelf } from './saved.ts';
import { nameDeck } from './words.ts';

interface CopyButtonProps extends ComponentProps<typeof Button> {
  deck: Deck;
  /** Goes in brackets after the copy's title. */
  mark?: string;
}

/** Saves a deck as a new one, and opens that. */
export function CopyButton({ deck, mark, ...button }: CopyButtonProps): ReactNode {
  const [outcome, setOutcome] = useState<Result<unknown>>();
  async function copy(): Promise<void> {
    const ending = mark ? ` (${mark})` : '';
    const title = tidy(nameDeck(deck), DECK_LIMITS.title - ending.length) + ending;
    const saved = await shelf.add({ ...deck, title });
    setOutcome(saved);
    if (saved.ok) openPage(pageOfDeck(saved.value.id));
  }
  return (
    <>
      <Button {...button} onClick={() => void copy()} />
      <Failure outcome={outcome} onClose={() => setOutcome(undefined)} />
    </>
  );
}

export function DeleteButton({ id, deck }: { id: string; deck: Deck }): ReactNode {
  const [outcome, setOutcome] = useState<Result<unknown>>();
  async function remove(): Promise<void> {
    const deleted = await deleteDeck(id);
    setOutcome(deleted);
    if (deleted.ok) replacePage('/bingo/decks');
  }
  return (
    <>
      <DialogButton
        icon="bin"
        label={t('web.decks.delete')}
        title={t('web.decks.delete-title', { title: nameDeck(deck) })}
      >
        <p>{t('screen.decks.delete-warning')}</p>
        <ConfirmButtons
          yes={t('web.decks.delete-yes')}
          no={t('web.decks.delete-no')}
          onConfirm={() => void remove()}
        />
      </DialogButton>
      <Failure outcome={outcome} onClose={() => setOutcome(undefined)} />
    </>
  );
}

/** These buttons stand where a notice has no room. */
function Failure(props: { outcome: Result<unknown> | undefined; onClose: () => void }): ReactNode {
  const { outcome, onClose } = props;
  if (outcome?.ok !== false) return null;
  return (
    <Dialog title={t('web.decks.failed')} onClose={onClose}>
      <p>{say(outcome.problem)}</p>
    </Dialog>
  );
}
