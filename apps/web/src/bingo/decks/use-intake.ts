import { useDraft } from '@parlour/client/internal/screens';
import type { SavedDeck } from '@parlour/client/internal/decks';
import { DECK_LIMITS } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { useRef, useState } from 'react';
import { fileOf, readDraft, withItems } from './draft.ts';
import { currentDraft, draftName, editDeck } from './editing.ts';

export interface Intake {
  /** How far the files have come, while any are being read. */
  readonly progress: { done: number; total: number } | undefined;
  /** What could not be taken, or was changed on the way. */
  readonly news: readonly string[];
  readonly dismiss: () => void;
  readonly take: (files: readonly File[]) => void;
}

const NO_NEWS: readonly string[] = [];

/** Adds files to a deck one by one, so that a phone has one photo in memory and a reload loses none. */
export function useIntake(saved: SavedDeck): Intake {
  const [progress, setProgress] = useState<Intake['progress']>();
  const [news, setNews] = useDraft(draftName(saved.id, 'news'), NO_NEWS);
  const queue = useRef<File[]>([]);
  const tell = (...lines: string[]): void => setNews((before) => [...before, ...lines]);

  /** Tells whether there is any use in trying more. */
  async function add(file: File): Promise<boolean> {
    const reader = await import('./read-file.ts').catch(() => tell(t('web.decks.no-reader')));
    if (!reader) return false;
    const { isMediaFile, readFile } = reader;
    const { media } = currentDraft(saved);
    const read = await readFile(file, media);
    if (!read.ok) {
      tell(say(read.problem));
      return read.problem.code !== 'disk-full';
    }
    const { title, items } = read.value.deck;
    const isHeld = isMediaFile(file) && media.some((item) => fileOf(item) === fileOf(items[0]!));
    tell(...(isHeld ? [t('web.decks.same-file', { name: file.name })] : read.value.notes.map(say)));
    const outcome = await editDeck(saved, (draft) => ({
      ...withItems(draft, items),
      title: draft.title || title,
    }));
    if (!outcome.ok) tell(say(outcome.problem));
    return outcome.ok;
  }

  async function work(): Promise<void> {
    for (const [done, file] of queue.current.entries()) {
      setProgress({ done, total: queue.current.length });
      if (!(await add(file))) break;
    }
    queue.current = [];
    setProgress(undefined);
  }

  function take(files: readonly File[]): void {
    const isIdle = queue.current.length === 0;
    if (isIdle) setNews(NO_NEWS);
    const draft = currentDraft(saved);
    const read = readDraft(draft);
    const held = (read.ok ? read.value.deck.items : draft.media).length;
    const waiting = queue.current.length - (progress?.done ?? 0);
    const room = Math.max(0, DECK_LIMITS.items - held - waiting);
    if (files.length > room) return tell(t('web.decks.no-room', { most: DECK_LIMITS.items, room }));
    queue.current.push(...files);
    if (isIdle) void work();
  }

  return { progress, news, dismiss: () => setNews(NO_NEWS), take };
}
