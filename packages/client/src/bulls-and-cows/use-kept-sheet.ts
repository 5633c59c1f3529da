import type { Situation } from '@parlour/engine/internal/solver';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useDraft } from '../screens/use-draft.ts';
import {
  NO_SHEET,
  openSheet,
  readSheet,
  SHEET,
  spellSituation,
  storeSheet,
  type KeptSheet,
} from './kept-sheet.ts';
import type { Worksheet } from './worksheet.ts';

/**
 * The assistant's rules, rows and undo, as this device left them unless others are `asked` for.
 * Hand both results to `useWorksheet`, and `{ id: sheet.id, moment: sheet }` to `useCodeEntry`.
 */
export function useKeptSheet(
  asked: Situation | undefined,
): [sheet: KeptSheet, change: (next: Worksheet & Partial<Situation>) => void] {
  const [kept, keep] = useDraft(SHEET, NO_SHEET);
  const wanted = asked && spellSituation(asked);
  // Its own copy, because another window may open another game's sheet.
  const [own, setOwn] = useState(() => openSheet(kept, asked));
  const [seen, setSeen] = useState({ kept, wanted });
  if (seen.kept !== kept || seen.wanted !== wanted) {
    setSeen({ kept, wanted });
    const latest = seen.kept !== kept && kept.id === own.id ? kept : own;
    setOwn(seen.wanted === wanted ? latest : openSheet(latest, asked));
  }
  const keepOpened = useEffectEvent(() => own !== kept && keep(own));
  useEffect(() => void keepOpened(), [own.id]);

  const sheet = useMemo(() => readSheet(own), [own]);
  function change(next: Worksheet & Partial<Situation>): void {
    const { rules, hard, id } = sheet;
    // Whatever `next` leads back to was given out here, and so is a kept sheet.
    const stored = storeSheet({ rules, hard, ...next, id } as KeptSheet);
    setOwn(stored);
    keep(stored);
  }
  return [sheet, change];
}
