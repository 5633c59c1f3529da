import {
  dealTicket,
  drawBalls,
  formatOf,
  FORMATS,
  formatTicket,
  MAX_FILE_BYTES,
  type FormatId,
} from '@parlour/engine/internal/bingo';
import { quoted } from '@parlour/engine/internal/shared';
import { say, t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { Field, Select } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Remark } from '../../ui/panel.tsx';
import { PatternField } from '../patterns/field.tsx';
import { useCarriedPattern } from '../patterns/use-carried-pattern.ts';
import { TextBox } from '../text-box.tsx';
import styles from './check.module.css';
import { BLANK_SHEET, type Sheet } from './use-sheet.ts';

/** A text box takes seconds to lay out much more than this, so a longer paste is held as a file. */
const LONGEST_PASTE = 50_000;

const MOST_MIB = MAX_FILE_BYTES / 2 ** 20;

interface EntryProps {
  sheet: Sheet;
  onChange: (sheet: Sheet) => void;
}

export function Entry({ sheet, onChange }: EntryProps): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  const [cleared, setCleared] = useState<Sheet>();
  const carry = useCarriedPattern();
  const { typed, file, drawn, format, pattern } = sheet;

  /** Any edit clears the verdicts, which no longer describe the form. */
  function edit(change: Partial<Sheet>): void {
    onChange({ ...sheet, isChecked: false, ...change });
    setRefusal(undefined);
    setCleared(undefined);
  }

  const check = (change?: Partial<Sheet>): void => edit({ ...change, isChecked: true });

  function take(chosen: File | undefined): void {
    if (!chosen) return;
    if (chosen.size <= MAX_FILE_BYTES) return check({ file: chosen });
    edit({});
    setRefusal(t('web.check.over-limit', { file: quoted(chosen.name), size: MOST_MIB }));
  }

  function clear(): void {
    edit({ ...BLANK_SHEET, file: undefined });
    setCleared(sheet);
  }

  function showExample(): void {
    const shown = formatOf(format ?? 'us75');
    const tickets = [1, 2, 3].map((n) =>
      formatTicket(shown, dealTicket(shown, 'example', n), [], say),
    );
    // Enough balls for the example to show a win or two.
    const balls = drawBalls(shown, 'example', Math.round(0.7 * shown.balls));
    check({ typed: tickets.join('\n\n'), drawn: balls.join(' ') });
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        check();
      }}
      // eslint-disable-next-line no-restricted-syntax -- It is the browser's name for a drag of files.
      onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
      onDrop={(event) => {
        if (event.dataTransfer.files.length > 0) event.preventDefault();
        take(event.dataTransfer.files[0]);
      }}
    >
      {!file ? (
        <TextBox
          label={t('web.check.field.tickets')}
          rows={6}
          wrap="off"
          placeholder={'1 30 34 55 75\n10 16 40 50 67\n…'}
          value={typed}
          onChange={({ target }) => edit({ typed: target.value })}
          onPaste={(event) => {
            const { value, selectionStart, selectionEnd } = event.currentTarget;
            const pasted = event.clipboardData.getData('text');
            if (pasted.length <= LONGEST_PASTE) return;
            event.preventDefault();
            const parts = [value.slice(0, selectionStart), pasted, value.slice(selectionEnd)];
            take(new File(parts, t('web.check.pasted')));
          }}
        />
      ) : (
        <div className={styles.file}>
          <p>
            <strong>{file.name}</strong> {t('web.check.bytes', { count: file.size })}
          </p>
          <Button
            tone="quiet"
            icon="close"
            aria-label={t('web.check.remove-file')}
            onClick={() => edit({ file: undefined })}
          />
        </div>
      )}
      <ButtonRow>
        <FileButton onFile={take}>{t('web.check.choose-file')}</FileButton>
        {file || typed || drawn ? (
          <Button tone="quiet" icon="erase" onClick={clear}>
            {t('web.check.clear')}
          </Button>
        ) : cleared ? (
          <Button tone="quiet" onClick={() => edit(cleared)}>
            {t('web.check.undo')}
          </Button>
        ) : (
          <Button tone="quiet" onClick={showExample}>
            {t('web.check.example')}
          </Button>
        )}
      </ButtonRow>
      {refusal && <Notice>{refusal}</Notice>}
      <Field
        label={t('web.check.field.drawn')}
        placeholder="12 47 3 68"
        value={drawn}
        onChange={({ target }) => edit({ drawn: target.value })}
      />
      <Select
        label={t('web.check.field.format')}
        value={format ?? ''}
        onChange={({ target }) => {
          const chosen = (target.value as FormatId | '') || undefined;
          edit({ format: chosen, pattern: carry(sheet, chosen) });
        }}
      >
        <option value="">{t('web.check.any-format')}</option>
        {Object.values(FORMATS).map(({ id, name }) => (
          <option key={id} value={id}>
            {say(name)}
          </option>
        ))}
      </Select>
      {format && (
        <PatternField
          label={t('web.check.field.pattern')}
          format={formatOf(format)}
          value={pattern}
          onChange={(id) => edit({ pattern: id })}
          onClear={() => edit({ pattern: undefined })}
        />
      )}
      <ButtonRow pinned>
        <Button type="submit" tone="primary">
          {t('web.check.submit')}
        </Button>
      </ButtonRow>
      <Remark>
        {t('web.check.limits', { size: MOST_MIB })}
        {!format && ` ${t('web.check.pick-format')}`}
      </Remark>
    </form>
  );
}
