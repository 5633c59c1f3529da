import { useRefusal } from '@parlour/client/internal/screens';
import {
  formatNicknames,
  nameLanguage,
  NICKNAME_LIMITS,
  nicknamesOf,
  parseNicknames,
  tongueOf,
  withNicknames,
  withOwnSet,
  type Nicknames,
  type Speaker,
} from '@parlour/client/internal/voice';
import { formatOf } from '@parlour/engine/internal/bingo';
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
  /** The last change of the whole set, with the set that it replaced. */
  const [done, setDone] = useState<{ note: string; before: Nicknames }>();
  const own = manner.own[tongueOf(speaker)] ?? {};
  const balls = Array.from({ length: formatOf(view).balls }, (_, index) => index + 1);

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
    if (!parsed.ok) return setDone(undefined);
    const count = Object.values(parsed.value).filter(Boolean).length;
    setDone({ note: t('screen.voice.nicknames-read', { count }), before: own });
    change(parsed.value);
  }

  function replaceSet(set: Nicknames, note?: string): void {
    setDone(note === undefined ? undefined : { note, before: own });
    desk.changeManner((before) => withOwnSet(before, speaker, set));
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
          {Object.keys(own).length > 0 && (
            <Button tone="quiet" onClick={() => replaceSet({}, t('web.voice.restored'))}>
              {t('screen.voice.restore')}
            </Button>
          )}
        </ButtonRow>
        {problem && <Refusal>{problem}</Refusal>}
        {done && (
          <div className="row">
            <p role="status">{done.note}</p>
            <Button tone="quiet" icon="undo" onClick={() => replaceSet(done.before)}>
              {t('web.voice.undo')}
            </Button>
          </div>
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
                onChange={({ target }) => {
                  setDone(undefined);
                  change({ [ball]: target.value });
                }}
              />
            </label>
          ))}
        </div>
      </div>
    </details>
  );
}
