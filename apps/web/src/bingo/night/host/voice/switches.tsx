import { useDraft } from '@parlour/client/internal/screens';
import { t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import { lazy, Suspense, type ReactNode } from 'react';
import { Button } from '../../../../ui/button.tsx';
import { KeysRemark, Remark } from '../../../../ui/panel.tsx';
import styles from '../calling.module.css';
import type { Hosting } from '../use-hosting.ts';

const VoiceSettings = lazy(async () => ({
  default: (await import('./settings.tsx')).VoiceSettings,
}));

const kbd = (key: ReactNode): ReactNode => <kbd>{key}</kbd>;

/** These are buttons, which a click leaves out of focus, so that Space goes on calling. */
export function Voice({ night }: { night: Hosting }): ReactNode {
  const { view, desk, voice, nicknames, mode, isMute } = night;
  const [isSetting, setSetting] = useDraft(`${night.place}/setting-voice`, false);

  function openSettings(): void {
    desk.pause();
    setSetting(true);
  }

  return (
    <div className={styles.foot}>
      <div className={styles.switches}>
        <button role="switch" aria-checked={voice} onClick={() => desk.prefer({ voice: !voice })}>
          {t('web.night.desk.voice')}
        </button>
        {voice && !view.deck && (
          <button
            role="switch"
            aria-checked={nicknames}
            onClick={() => desk.prefer({ nicknames: !nicknames })}
          >
            {t('web.night.desk.nicknames')}
          </button>
        )}
        {voice && (
          <Button
            tone="quiet"
            icon="sliders"
            aria-haspopup="dialog"
            aria-label={t('screen.voice.settings')}
            title={t('screen.voice.settings')}
            onClick={openSettings}
          />
        )}
      </div>
      {isSetting && (
        <Suspense>
          <VoiceSettings night={night} onClose={() => setSetting(false)} />
        </Suspense>
      )}
      {voice && isMute && (
        <div role="status">
          <Remark>{view.deck ? t('web.night.deck.mute') : t('web.night.desk.mute')}</Remark>
        </div>
      )}
      {mode !== 'drum' && (
        <KeysRemark>
          {view.isQuiz && mode === 'manual'
            ? rich('web.night.deck.keys', { ask: 'A', check: 'C', kbd })
            : rich('web.night.desk.keys', { mode, check: 'C', kbd })}
        </KeysRemark>
      )}
    </div>
  );
}
