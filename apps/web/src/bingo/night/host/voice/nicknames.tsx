import { useRefusal } from '@parlour/client/internal/screens';
import {
  formatNicknames,
  nameLanguage,
  NICKNAME_LIMITS,
  nicknamesOf,
  parseNicknames,
  tongueOf,
  withNicknames,
  type Nicknames,
  type Speaker,
} from '@parlour/client/internal/voice';
import { FORMATS } from '@parlour/engine/internal/bingo';
import { phrase, t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../../ui/button.tsx';
import { download } from '../../../../ui/download.ts';
import { FileButton } from '../../../../ui/file-button.tsx';
import { Remark } from '../../../../ui/panel.tsx';
import { Refusal } from '../../../../ui/refusal.tsx';
import { readTextFile } from '../../read-file.ts';
import type { Hosting } from '../use-hosting.ts';
import styles from './voice.module.css';

/** The nicknames of one voice's language. To change one turns nicknames on. */
export function NicknameEditor({
  night,
  speaker,
}: {
  night: Hosting;
  speaker: Speaker;
}): ReactNode {
  const { desk, manner, view } = night;
  const nicknames = nicknamesOf(manner, speaker);
  const [problem, report] = useRefusal(manner);
  const [read, setRead] = useState<number>();
  const balls = Array.from({ length: FORMATS[view.format].balls }, (_, index) => index + 1);

  function change(changes: Nicknames): void {
    desk.prefer({ nicknames: true });
    desk.changeManner((before) => withNicknames(before, speaker, changes));
  }

  function save(): void {
    const name = `${t('screen.voice.nicknames-file')}-${tongueOf(speaker)}.txt`;
    download(new File([formatNicknames(nicknames)], name, { type: 'text/plain' }));
  }

  async function open(file: File): Promise<void> {
    const { bytes } = NICKNAME_LIMITS;
    const text = await readTextFile(
      file,
      bytes,
      phrase('web.voice.file-too-large', { most: bytes / 1000 }),
    );
    const parsed = text.ok ? parseNicknames(text.value) : text;
    report(parsed);
    setRead(parsed.ok ? Object.values(parsed.value).filter(Boolean).length : undefined);
    if (parsed.ok) change(parsed.value);
  }

  return (
    <details className={styles.nicknames}>
      <summary>{t('screen.voice.nicknames-in', { language: nameLanguage(speaker) })}</summary>
      <div className="stack">
        <Remark>{t('web.voice.nicknames-kept')}</Remark>
        <ButtonRow>
          <Button icon="download" onClick={save}>
            {t('web.voice.save')}
          </Button>
          <FileButton accept=".txt,.csv,.tsv" onFile={(file) => void open(file)}>
            {t('web.voice.open')}
          </FileButton>
        </ButtonRow>
        {problem && <Refusal>{problem}</Refusal>}
        {read !== undefined && (
          <p role="status">{t('screen.voice.nicknames-read', { count: read })}</p>
        )}
        <div className={styles.list}>
          {balls.map((ball) => (
            <label key={ball}>
              <b>{ball}</b>
              <input
                aria-label={t('web.voice.nickname-of', { ball })}
                lang={tongueOf(speaker)}
                dir="auto"
                autoComplete="off"
                maxLength={NICKNAME_LIMITS.length}
                value={nicknames[ball] ?? ''}
                onChange={({ target }) => change({ [ball]: target.value })}
              />
            </label>
          ))}
        </div>
      </div>
    </details>
  );
}
