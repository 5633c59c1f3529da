import { fileStemOf, takingsAsCsv, type NightView } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { download } from '../../../ui/download.ts';
import { Notice } from '../../../ui/notice.tsx';
import { Remark } from '../../../ui/panel.tsx';

/** The treasurer's two files, from the host's view. */
export function TreasurersFiles({ view }: { view: NightView }): ReactNode {
  const [failure, setFailure] = useState<Error>();

  async function downloadPdf(): Promise<void> {
    setFailure(undefined);
    //PDF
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
