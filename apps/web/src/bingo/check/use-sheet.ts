import { useDraft } from '@parlour/client/internal/screens';
import type { FormatId } from '@parlour/engine/internal/bingo';
import { del, get, set } from 'idb-keyval';
import { useEffect, useState } from 'react';

/** The checker's form. */
export interface Sheet {
  readonly typed: string;
  /** Stands in for the typed tickets. */
  readonly file?: File | undefined;
  readonly drawn: string;
  readonly format?: FormatId | undefined;
  readonly pattern?: string | undefined;
  /** Whether the verdicts are on show. */
  readonly isChecked: boolean;
}

export const BLANK_SHEET: Sheet = { typed: '', drawn: '', isChecked: false };

/** A file is too large for a draft, which only names it. */
const FILE_KEY = 'parlour/checked-file';

const stampOf = (file?: File): string | undefined =>
  file && `${file.lastModified} ${file.size} ${file.name}`;

export function useSheet(): [Sheet, (sheet: Sheet) => void] {
  const [{ stamp, ...fields }, keep] = useDraft<Omit<Sheet, 'file'> & { stamp?: string }>(
    'check',
    BLANK_SHEET,
  );
  const [held, hold] = useState<File>();
  const file = stamp === stampOf(held) ? held : undefined;
  const isLoading = stamp !== undefined && !file;
  useEffect(() => {
    if (isLoading) get<File>(FILE_KEY).then(hold, () => {});
  }, [stamp, isLoading]);

  function change({ file, ...next }: Sheet): void {
    // A browser without room for the file still checks it.
    if (file !== held) (file ? set(FILE_KEY, file) : del(FILE_KEY)).catch(() => {});
    hold(file);
    keep({ ...next, ...(file && { stamp: stampOf(file) }) });
  }

  return [{ ...fields, file, isChecked: fields.isChecked && !isLoading }, change];
}
