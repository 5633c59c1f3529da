import type { Clue } from '@parlour/engine/internal/bulls-and-cows';
import { useDraft } from '../screens/use-draft.ts';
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

const NEW_ROW = -1;

/** `onStartRow` lets the screen drop a half-entered reply. A kept sheet keeps its open row too. */
export function useWorksheet(
  sheet: Worksheet & { readonly id?: string },
  onChange: (sheet: Worksheet) => void,
  entry: CodeEntry,
  onStartRow: () => void,
): WorksheetEditor {
  const [row, setRow] = useDraft(sheet.id && `row/${sheet.id}`, NEW_ROW);
  const editing = sheet.clues[row] && row;
  function startRow(index = Infinity): void {
    const clue = sheet.clues[index];
    setRow(clue ? index : NEW_ROW);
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
