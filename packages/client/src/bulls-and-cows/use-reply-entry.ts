import type { Reply } from '@parlour/engine/internal/bulls-and-cows';
import { useDraft } from '../screens/use-draft.ts';
import {
  eraseCount,
  finishReplyDraft,
  isReplyDraft,
  isReplyKey,
  withCount,
  withKeys,
  type ReplyDraft,
} from './reply-draft.ts';
import type { CodeEntry } from './use-code-entry.ts';

export interface ReplyEntry extends ReplyDraft {
  readonly takes: (key: string) => boolean;
  readonly press: (key: string) => void;
  readonly choose: (kind: keyof Reply, count: number) => void;
  readonly erase: () => void;
  readonly reset: () => void;
  /** The reply, if it is a possible one. One that is not stays, to be mended or typed over. */
  readonly finish: () => Reply | undefined;
}

/** Mistakes go to the code entry's `report`, since a screen has one line for both. `id` names its draft. */
export function useReplyEntry(
  { rules, report }: CodeEntry,
  initial?: Reply,
  id?: string,
): ReplyEntry {
  const [draft, setDraft] = useDraft<ReplyDraft>(
    id && `reply/${id}`,
    { ...initial, keys: '' },
    isReplyDraft,
  );
  const change = (next: ReplyDraft): void => {
    void report();
    setDraft(next);
  };
  return {
    ...draft,
    takes: (key) => isReplyKey(draft.keys, key),
    press: (key) => change(withKeys(rules, draft, draft.keys + key)),
    choose: (kind, count) => change(withCount(draft, kind, count)),
    erase: () => change(eraseCount(rules, draft)),
    reset: () => setDraft({ ...initial, keys: '' }),
    finish() {
      const reply = finishReplyDraft(rules, draft);
      if (draft.cows !== undefined) setDraft({ ...draft, keys: '' });
      void report(reply);
      return reply.ok ? reply.value : undefined;
    },
  };
}
