import type { GameRecord } from '@parlour/engine';
import { fileStemOf, takingsAsCsv } from '@parlour/engine/internal/night';
import { playedAt } from '@parlour/engine/internal/shared';
import { say, t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { download } from '../../../ui/download.ts';
import { Notice } from '../../../ui/notice.tsx';
import { Remark } from '../../../ui/panel.tsx';
import type { Hosting } from '../host/use-hosting.ts';

/** The treasurer's two files. */
export function TreasurersFiles({ night }: { night: Hosting }): ReactNode {
  const { view, desk } = night;
  const [failure, setFailure] = useState<Error>();

  async function downloadPdf(): Promise<void> {
    setFailure(undefined);
    const { downloadTakingsPdf } = await import('../takings-pdf.ts');
    // A view has no date, and a closed night may be opened weeks later.
    const file = view.closed ? await desk.night.file() : undefined;
    const played = file?.ok
      ? playedAt((JSON.parse(file.value) as { record: GameRecord }).record)
      : Date.now();
    await downloadTakingsPdf(view, new Date(played));
  }

  function downloadCsv(): void {
    const name = t('web.takings.file-name', { night: fileStemOf(view, say) });
    download(new File([takingsAsCsv(view, say)], `${name}.csv`, { type: 'text/csv' }));
  }

  return (
    <>
      <ButtonRow>
        <Button
          tone={view.closed ? 'primary' : 'plain'}
          icon="download"
          onClick={() => void downloadPdf().catch(setFailure)}
        >
          {t('web.takings.pdf')}
        </Button>
        <Button icon="download" onClick={downloadCsv}>
          {t('web.takings.csv')}
        </Button>
      </ButtonRow>
      {failure && <Notice>{t('web.takings.pdf-failed', { error: failure })}</Notice>}
      <Remark>{t('web.takings.no-money-moved')}</Remark>
    </>
  );
}
