import { DECK_LIMITS, type Item } from '@parlour/engine/internal/bingo';
import { formatClock } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Face } from '../face.tsx';
import { fileOf } from './draft.ts';
import styles from './media-list.module.css';
import { SongStart } from './song-start.tsx';

interface MediaListProps {
  media: readonly Item[];
  onChange: (change: (media: readonly Item[]) => readonly Item[]) => void;
}

/** A deck's pictures and songs, to rename, cue and remove. */
export function MediaList({ media, onChange }: MediaListProps): ReactNode {
  const [removed, setRemoved] = useState<{ item: Item; place: number }>();
  const rows = media.map((item, place) => (
    <Row
      key={`${fileOf(item)} ${media.slice(0, place).filter(sharesFile(item)).length}`}
      item={item}
      number={place + 1}
      onChange={(changed) => onChange((before) => before.with(place, changed))}
      onRemove={() => {
        setRemoved({ item, place });
        onChange((before) => before.toSpliced(place, 1));
      }}
    />
  ));
  if (removed) {
    const { item, place } = removed;
    const undo = (): void => {
      setRemoved(undefined);
      // It may have been added again meanwhile.
      const isBack = (held: Item): boolean => sharesFile(item)(held) && held.face === item.face;
      onChange((before) => (before.some(isBack) ? before : before.toSpliced(place, 0, item)));
    };
    const row = (
      <li key={`removed ${fileOf(item)}`}>
        <p className="remark">{t('web.decks.removed', { name: item.face })}</p>
        <Button autoFocus tone="quiet" icon="undo" onClick={undo}>
          {t('web.decks.undo')}
        </Button>
      </li>
    );
    rows.splice(place, 0, row);
  }
  if (rows.length === 0) return null;
  return (
    <ul aria-label={t('web.decks.media')} className={styles.list}>
      {rows}
    </ul>
  );
}

/** A deck's file may cue one recording at several points. */
function sharesFile(item: Item): (other: Item) => boolean {
  return (other) => fileOf(other) === fileOf(item);
}

interface RowProps {
  item: Item;
  number: number;
  onChange: (item: Item) => void;
  onRemove: () => void;
}

function Row({ item, number, onChange, onRemove }: RowProps): ReactNode {
  const { face: name, picture, song } = item;
  return (
    <li>
      {picture && (
        <span aria-hidden className={styles.picture} translate="no">
          <Face item={item} />
        </span>
      )}
      {song && (
        <DialogButton
          tone="plain"
          compact={false}
          icon="play"
          label={formatClock(song.from)}
          aria-label={t('web.decks.song-start', { name, point: formatClock(song.from) })}
          title={name}
        >
          <SongStart
            song={song}
            onChange={(from) => onChange({ ...item, song: { ...song, from } })}
          />
        </DialogButton>
      )}
      <input
        aria-label={t('web.decks.name-of', { number })}
        autoComplete="off"
        required
        maxLength={DECK_LIMITS.face}
        value={name}
        onChange={({ target }) => onChange({ ...item, face: target.value })}
      />
      <Button
        tone="quiet"
        icon="close"
        aria-label={t('web.decks.remove', { name })}
        onClick={onRemove}
      />
    </li>
  );
}
