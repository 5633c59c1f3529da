import type { Clue } from '@parlour/engine/internal/bulls-and-cows';
import { useState } from 'react';
import type { CodeEntry } from './use-code-entry.ts';
import { clearRows, removeRow, undoChange, writeRow, type Worksheet } from './worksheet.ts';

export interface WorksheetEditor {
  /** The earlier row being changed, from 0. */
  readonly editing: number | undefined;
  /** Puts an earlier row's guess in the entry, or else starts a new row. */
  readonly startRow: (index?: number) => void;
  readonly write: (clue: Clue, index?: number) => void;
  readonly remove: (index: number) => void;
  readonly clear: () => void;
  readonly canUndo: boolean;
  readonly undo: () => void;
}

/** `onStartRow` lets the screen drop a half-entered reply. */
export function useWorksheet(
  sheet: Worksheet,
  onChange: (sheet: Worksheet) => void,
  entry: CodeEntry,
  onStartRow: () => void,
): WorksheetEditor {
  const [editing, setEditing] = useState<number>();
  function startRow(index = Infinity): void {
    const clue = sheet.clues[index];
    setEditing(clue && index);
    entry.reset(clue?.guess);
    onStartRow();
  }
  function change(next: Worksheet): void {
    startRow();
    onChange(next);
  }
  return {
    editing,
    startRow,
    write(clue, index = editing) {
      const written = writeRow(sheet, clue, index);
      if (written.ok) change(written.value);
      else void entry.report(written);
    },
    remove: (index) => change(removeRow(sheet, index)),
    clear: () => change(clearRows(sheet)),
    canUndo: sheet.before !== undefined || sheet.clues.length > 0,
    undo: () => change(undoChange(sheet)),
  };
}
