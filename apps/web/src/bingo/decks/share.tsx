import { fail, ok, type Result } from '@parlour/engine';
import type { Deck } from '@parlour/engine/internal/bingo';
import {
  DECK_FILE_LIMITS,
  deckFileName,
  mediaOf,
  packDeck,
  writeDeckFile,
} from '@parlour/engine/internal/decks';
import { reasonOf } from '@parlour/engine/internal/shared';
import { phrase, say, t } from '@parlour/messages';
import { useMemo, useState, type ReactNode } from 'react';
import { addressOf } from '../../shell/site.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Copyable } from '../../ui/copyable.tsx';
import { download } from '../../ui/download.ts';
import { Remark } from '../../ui/panel.tsx';
import { loadMedia, MEBIBYTE } from './media.ts';

/** A deck as a link, if it fits one, and as a file. */
export function Share({ deck }: { deck: Deck }): ReactNode {
  const [outcome, setOutcome] = useState('');
  const [isBusy, setBusy] = useState(false);
  const packed = useMemo(() => packDeck(deck), [deck]);

  async function save(): Promise<void> {
    setBusy(true);
    const made = await exportDeck(deck).catch((error) =>
      fail('unsaved', phrase('web.decks.not-exported', { cause: reasonOf(error) })),
    );
    setBusy(false);
    if (!made.ok) return setOutcome(say(made.problem));
    const { file, missing } = made.value;
    download(file);
    setOutcome(t('web.decks.exported', { name: file.name, missing }));
  }

  return (
    <>
      {packed.ok ? (
        <div className="stack tight">
          <Copyable
            label={t('web.play.link')}
            text={`${addressOf('/bingo/decks')}#${packed.value}`}
            report={setOutcome}
          />
          <Remark>{t('web.decks.link-remark')}</Remark>
        </div>
      ) : (
        <p>{say(packed.problem)}</p>
      )}
      <div className="stack tight">
        <ButtonRow>
          <Button icon="download" disabled={isBusy} onClick={() => void save()}>
            {t('web.decks.export')}
          </Button>
        </ButtonRow>
        <Remark>{t('web.decks.export-remark')}</Remark>
      </div>
      <p role="status">{outcome}</p>
    </>
  );
}

/** The deck's own file, and how many of its pictures and songs this device did not have. */
async function exportDeck(deck: Deck): Promise<Result<{ file: File; missing: number }>> {
  const ids = mediaOf(deck);
  const blobs = await Promise.all(ids.map(loadMedia));
  const size = blobs.reduce((sum, blob) => sum + (blob?.size ?? 0), 0);
  // The rest of the file needs some room too, or it would not open again.
  if (size + DECK_FILE_LIMITS.json > DECK_FILE_LIMITS.file) {
    const most = DECK_FILE_LIMITS.file / MEBIBYTE;
    return fail('too-large', phrase('web.decks.large-export', { most }));
  }
  const media = new Map<string, Uint8Array>();
  for (const [index, blob] of blobs.entries()) {
    if (blob) media.set(ids[index]!, new Uint8Array(await blob.arrayBuffer()));
  }
  const type = 'application/octet-stream';
  const file = new File([writeDeckFile(deck, media)], deckFileName(deck), { type });
  return ok({ file, missing: ids.length - media.size });
}
