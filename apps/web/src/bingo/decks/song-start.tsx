import type { Song } from '@parlour/engine/internal/bingo';
import { formatClock } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { loadMedia } from './media.ts';

interface SongStartProps {
  song: Song;
  onChange: (from: number) => void;
}

/** Plays a song, so that its start can be chosen by ear. It belongs in a dialog. */
export function SongStart({ song: { file, from }, onChange }: SongStartProps): ReactNode {
  const player = useRef<HTMLAudioElement>(null);
  const [isMissing, setMissing] = useState(false);
  const [heard, setHeard] = useState(from);
  useEffect(() => {
    const audio = player.current!;
    void loadMedia(file).then((blob) => {
      if (!blob) setMissing(true);
      else if (audio.isConnected) audio.src = URL.createObjectURL(blob);
    });
    return () => URL.revokeObjectURL(audio.src);
  }, [file]);

  if (isMissing) return <Notice>{t('web.decks.song-missing')}</Notice>;
  return (
    <>
      <p>{t('web.decks.song-how', { point: formatClock(from) })}</p>
      <audio
        ref={player}
        controls
        autoPlay
        aria-label={t('web.decks.song-player')}
        style={{ width: '100%' }}
        onLoadedMetadata={({ currentTarget }) => void (currentTarget.currentTime = from)}
        onTimeUpdate={({ currentTarget }) => setHeard(currentTarget.currentTime)}
      />
      <form method="dialog">
        <ButtonRow>
          <Button
            type="submit"
            tone="primary"
            onClick={() => onChange(Math.floor(player.current!.currentTime * 10) / 10)}
          >
            {t('web.decks.song-start-here', { point: formatClock(heard) })}
          </Button>
        </ButtonRow>
      </form>
    </>
  );
}
