import type { SavedDeck } from '@parlour/client/internal/decks';
import { useDraft } from '@parlour/client/internal/screens';
import type { Result } from '@parlour/engine';
import { DECK_LIMITS, type Item } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import {
  useDeferredValue,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
  type ReactNode,
} from 'react';
import { Field } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { TextBox } from '../text-box.tsx';
import { AddButtons } from './add-buttons.tsx';
import {
  BAR,
  draftOf,
  fileOf,
  isDeckDraft,
  readDraft,
  withItems,
  type DeckDraft,
} from './draft.ts';
import { DropZone } from './drop-zone.tsx';
import { draftName, editDeck, handedOver, saveDraft } from './editing.ts';
import { MediaList } from './media-list.tsx';
import { CopyButton, DeleteButton } from './tools.tsx';
import { useIntake } from './use-intake.ts';
import { EarlierVersions, useVersions } from './versions.tsx';
import styles from './workbench.module.css';
import { Workbench } from './workbench.tsx';

/** Makes or changes a saved deck. */
export function Editor({ saved }: { saved: SavedDeck }): ReactNode {
  const { id } = saved;
  const [stored] = useDraft<DeckDraft | undefined>(draftName(id, 'draft'), undefined, isDeckDraft);
  const draft = useMemo(() => stored ?? draftOf(saved.deck), [stored, saved]);
  // Typing goes first where a long list takes a moment to read.
  const settled = useDeferredValue(stored);
  const read = useMemo(() => settled && readDraft(settled), [settled]);
  const [deck, keepDeck] = useState(saved.deck);
  const latest = read ? (read.ok ? read.value.deck : deck) : saved.deck;
  if (latest !== deck) keepDeck(latest);
  const [saving, report] = useState<Result<unknown>>();
  const intake = useIntake(saved);
  const versions = useVersions(id);

  const onOpen = useEffectEvent(() => {
    // A window may have closed between a keystroke and its save.
    void saveDraft(id).then(report);
    const files = handedOver.get(id);
    handedOver.delete(id);
    if (files) intake.take(files);
  });
  useEffect(() => onOpen(), []);

  function edit(change: (draft: DeckDraft) => DeckDraft): void {
    void editDeck(saved, change).then(report);
  }

  function toggle(item: Item): void {
    edit((before) => {
      const media = before.media.filter((held) => fileOf(held) !== fileOf(item));
      return media.length < before.media.length ? { ...before, media } : withItems(before, [item]);
    });
  }

  return (
    <Workbench
      id={id}
      deck={deck}
      isBroken={read?.ok === false}
      tools={
        <>
          <CopyButton deck={deck} mark={t('web.decks.copy-mark')} tone="quiet" icon="copy" compact>
            {t('web.decks.copy')}
          </CopyButton>
          <DeleteButton id={id} deck={deck} />
        </>
      }
    >
      <DropZone onFiles={intake.take} />
      <Panel>
        {saving?.ok === false && <Notice>{say(saving.problem)}</Notice>}
        {versions.length > 0 && <p className={styles.note}>{t('web.decks.in-use')}</p>}
        <Field
          label={t('web.decks.field.title')}
          value={draft.title}
          maxLength={DECK_LIMITS.title}
          onChange={({ target: { value } }) => edit((before) => ({ ...before, title: value }))}
        />
        <div className={styles.list}>
          <TextBox
            label={t('web.decks.field.list')}
            placeholder={t('web.decks.list-example', { bar: BAR })}
            rows={draft.text === '' && draft.media.length > 0 ? 3 : 10}
            spellCheck
            aria-invalid={read?.ok === false || undefined}
            value={draft.text}
            onChange={({ target: { value } }) => edit((before) => ({ ...before, text: value }))}
          />
        </div>
        {read?.ok === false && <Notice>{say(read.problem)}</Notice>}
        <div role="status" className={styles.notes}>
          {read?.ok && read.value.notes.map((note, index) => <p key={index}>{say(note)}</p>)}
        </div>
        <Remark>{t('web.decks.list-how', { bar: BAR.trim() })}</Remark>
        <AddButtons media={draft.media} intake={intake} onToggle={toggle} />
        <MediaList
          media={draft.media}
          onChange={(change) => edit((before) => ({ ...before, media: change(before.media) }))}
        />
      </Panel>
      <EarlierVersions versions={versions} deck={deck} />
      <Remark>{t('web.decks.kept-here')}</Remark>
    </Workbench>
  );
}
