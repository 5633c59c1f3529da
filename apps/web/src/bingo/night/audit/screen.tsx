'use client';

import { ok, type Result } from '@parlour/engine';
import { useMemo, useState, type ReactNode } from 'react';
import { Heading, WideLayout } from '../../../play/layout.tsx';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { FileButton } from '../../../ui/file-button.tsx';
import { Field, Form } from '../../../ui/form.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Panel, Remark } from '../../../ui/panel.tsx';
import { TextBox } from '../../text-box.tsx';
import styles from '../columns.module.css';
import { readNightFile, type ChosenFile } from '../read-file.ts';
import { Report } from './report.tsx';

export function AuditScreen(): ReactNode {
  const [file, setFile] = useState<Result<ChosenFile>>();
  const [typed, setTyped] = useState({ commitments: '', digest: '' });
  const [compared, setCompared] = useState(typed);
  const evidence = useMemo(() => {
    const commitments = compared.commitments.split(/[\n,;]/).filter((line) => line.trim() !== '');
    return (
      file?.ok && {
        text: file.value.text,
        commitments,
        digest: compared.digest.trim() || undefined,
      }
    );
  }, [file, compared]);

  async function open(chosen: File): Promise<void> {
    setFile(await readNightFile(chosen));
    setCompared(typed);
  }

  const heading = (
    <Heading title="Audit a night" summary="Replay every ball and winner, here in your browser." />
  );
  return (
    <WideLayout heading={heading}>
      <div className={styles.columns}>
        <Panel title="The night's file">
          <Remark>The host downloads it from Winners once the night is closed.</Remark>
          <ButtonRow>
            <FileButton
              tone={evidence ? 'plain' : 'primary'}
              onFile={(chosen) => void open(chosen)}
            >
              Choose a file
            </FileButton>
          </ButtonRow>
          {file && (file.ok ? <p>{file.value.name}</p> : <Notice>{file.problem.message}</Notice>)}
        </Panel>
        <Panel title="What the hall saw">
          <Remark>
            A whole file can be forged. The digest from the night's close vouches for its winners,
            and the commitment from before each game for its draw. The first 16 characters of each
            will do.
          </Remark>
          <Form parse={() => ok(typed)} onSubmit={setCompared}>
            <Field
              label="Digest (optional)"
              value={typed.digest}
              onChange={({ target }) => setTyped({ ...typed, digest: target.value })}
            />
            <TextBox
              label="Commitments, one a line (optional)"
              rows={3}
              value={typed.commitments}
              onChange={({ target }) => setTyped({ ...typed, commitments: target.value })}
            />
            {evidence && <Button type="submit">Compare</Button>}
          </Form>
        </Panel>
      </div>
      {evidence && <Report evidence={evidence} />}
    </WideLayout>
  );
}
