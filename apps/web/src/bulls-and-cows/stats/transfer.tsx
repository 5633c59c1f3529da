import { ok, type Result } from '@parlour/engine';
import { localDay } from '@parlour/engine/internal/bulls-and-cows';
import { counted } from '@parlour/engine/internal/shared';
import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { FileButton } from '../../ui/file-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { archive, explainFailure } from './archive.ts';

interface TransferProps {
  canExport: boolean;
  onImported: () => void;
}

export function Transfer({ canExport, onImported }: TransferProps): ReactNode {
  const [outcome, setOutcome] = useState<Result<string>>();

  function run(doing: string, task: Promise<Result<string>>): void {
    setOutcome(ok(doing));
    void task.catch(explainFailure).then(setOutcome);
  }

  async function exportAll(): Promise<Result<string>> {
    const { games, text, warning = '' } = await archive.export();
    const name = `parlour-history-${localDay(new Date())}.json`;
    download(new File([text], name, { type: 'application/json' }));
    return ok(`Exported ${counted(games, 'game')}. ${warning}`.trim());
  }

  async function importFrom(file: File): Promise<Result<string>> {
    const imported = await archive.import(file);
    if (!imported.ok) return imported;
    onImported();
    return ok(imported.value.message);
  }

  return (
    <Panel title="Take your games with you">
      <Remark>
        One file moves them between browsers and the terminal. Importing adds only what is new.
      </Remark>
      <ButtonRow>
        {canExport && (
          <Button icon="download" onClick={() => run('Exporting…', exportAll())}>
            Export
          </Button>
        )}
        <FileButton
          icon="share"
          accept=".json,application/json"
          onFile={(file) => run('Importing…', importFrom(file))}
        >
          Import
        </FileButton>
        <p role="status" style={{ alignSelf: 'center' }}>
          {outcome?.ok && outcome.value}
        </p>
      </ButtonRow>
      {outcome && !outcome.ok && <Notice>{outcome.problem.message}</Notice>}
    </Panel>
  );
}
