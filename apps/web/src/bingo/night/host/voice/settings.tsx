import {
  nameLanguage,
  speakersOf,
  SPEED,
  tongueOf,
  type Manner,
  type Speaker,
} from '@parlour/client/internal/voice';
import { formatNumber, t } from '@parlour/messages';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Choice, Field, Select } from '../../../../ui/form.tsx';
import { Notice } from '../../../../ui/notice.tsx';
import { Remark } from '../../../../ui/panel.tsx';
import type { Hosting } from '../use-hosting.ts';
import { NicknameEditor } from './nicknames.tsx';
import { findVoice, withSpeech } from './speak.ts';
import styles from './voice.module.css';

/** Every change holds at once, so there is nothing to save or lose. */
export function VoiceSettings({
  night,
  onClose,
}: {
  night: Hosting;
  onClose: () => void;
}): ReactNode {
  const { desk, manner } = night;
  const hasNumbers = !night.view.deck;
  const voices = useVoices();
  const change = (changed: Partial<Manner>): void =>
    desk.changeManner((before) => ({ ...before, ...changed }));
  const speakers = speakersOf(manner);
  const unspoken = speakers.find((speaker) => !findVoice(voices, speaker));
  const tongues = new Map(speakers.map((speaker) => [tongueOf(speaker), speaker]));
  return (
    <Dialog title={t('screen.voice.settings')} wide onClose={onClose}>
      <div className={styles.settings}>
        <VoiceField
          label={t('screen.voice.first')}
          none={t('web.voice.usual')}
          voices={voices}
          speaker={manner.first}
          onChange={(first) => change({ first })}
        />
        <VoiceField
          label={t('screen.voice.second')}
          none={t('screen.voice.no-second')}
          voices={voices}
          speaker={manner.second}
          onChange={(second) => change({ second })}
        />
        <Choice
          type="checkbox"
          label={t('screen.voice.twice')}
          checked={manner.twice}
          onChange={({ target }) => change({ twice: target.checked })}
        />
        {hasNumbers && (
          <Choice
            type="checkbox"
            label={t('screen.voice.digits')}
            detail={t('screen.voice.digits-detail')}
            checked={manner.digits}
            onChange={({ target }) => change({ digits: target.checked })}
          />
        )}
        <Field
          type="range"
          label={`${t('screen.voice.speed')}: ${formatNumber(manner.speed)}×`}
          min={SPEED.least}
          max={SPEED.most}
          step={0.1}
          value={manner.speed}
          onChange={({ target }) => change({ speed: target.valueAsNumber })}
        />
        <Button icon="play" data-repeats onClick={() => desk.rehearse()}>
          {t('screen.voice.try')}
        </Button>
      </div>
      {night.isMannerUnsaved && <Notice>{t('screen.voice.unsaved')}</Notice>}
      {unspoken && <Remark>{t('web.voice.none-for', { language: nameLanguage(unspoken) })}</Remark>}
      {hasNumbers &&
        [...tongues].map(([tongue, speaker]) => (
          <NicknameEditor key={tongue} night={night} speaker={speaker} />
        ))}
    </Dialog>
  );
}

interface VoiceFieldProps {
  label: string;
  /** What it means to choose none. */
  none: string;
  voices: readonly SpeechSynthesisVoice[];
  speaker: Speaker | undefined;
  onChange: (speaker: Speaker | undefined) => void;
}

function VoiceField({ label, none, voices, speaker, onChange }: VoiceFieldProps): ReactNode {
  const choices: { speaker: Speaker; text: string }[] = voices.map(
    ({ lang, name, localService }) => ({
      speaker: { language: lang, name },
      text: localService ? name : t('web.voice.online', { name }),
    }),
  );
  if (speaker && choices.every((choice) => keyOf(choice.speaker) !== keyOf(speaker))) {
    const name = speaker.name ?? speaker.language;
    choices.push({ speaker, text: t('web.voice.missing', { name }) });
  }
  const languages = [...new Set(choices.map((choice) => nameLanguage(choice.speaker)))];
  return (
    <Select
      label={label}
      value={speaker ? keyOf(speaker) : ''}
      onChange={({ target }) =>
        onChange(choices.find((choice) => keyOf(choice.speaker) === target.value)?.speaker)
      }
    >
      <option value="">{none}</option>
      {languages
        .sort((a, b) => a.localeCompare(b))
        .map((language) => (
          <optgroup key={language} label={language}>
            {choices
              .filter((choice) => nameLanguage(choice.speaker) === language)
              .map((choice, index) => (
                <option key={index} value={keyOf(choice.speaker)}>
                  {choice.text}
                </option>
              ))}
          </optgroup>
        ))}
    </Select>
  );
}

function keyOf({ language, name = '' }: Speaker): string {
  return `${language} ${name}`;
}

/** A browser lists its voices some time after it is first asked, and may have no speech at all. */
function useVoices(): readonly SpeechSynthesisVoice[] {
  const [voices, setVoices] = useState<readonly SpeechSynthesisVoice[]>([]);
  useEffect(() => {
    const listening = new AbortController();
    withSpeech((speech) => {
      const list = (): void => setVoices(speech.getVoices());
      list();
      speech.addEventListener('voiceschanged', list, { signal: listening.signal });
    });
    return () => listening.abort();
  }, []);
  return voices;
}
