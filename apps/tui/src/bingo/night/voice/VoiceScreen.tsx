import type { Desk } from '@parlour/client/internal/night';
import {
  formatNicknames,
  nameLanguage,
  nicknamesOf,
  parseNickname,
  speakersOf,
  SPEED,
  tongueOf,
  withNicknames,
  withOwnSet,
  type Manner,
  type Nicknames,
  type Speaker,
} from '@parlour/client/internal/voice';
import { useSnapshot } from '@parlour/client/react';
import { unwrap } from '@parlour/engine';
import { formatNumber, list, phrase, say, t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { Ask, Confirm, type Question } from '../../../screen/dialogs.tsx';
import { useNavigation, type Navigation } from '../../../screen/navigation.ts';
import { Choices, type Choice } from '../Choices.tsx';
import { askFile, typedPath } from '../host/ask-file.tsx';
import { formatSpeakers, parseSpeakers, parseSpeed, readNicknames } from './wish.ts';

/** How the balls are spoken. Every change holds at once, and is kept for the next night. */
export function VoiceScreen({ desk }: { desk: Desk }): ReactElement {
  const { open } = useNavigation();
  const { manner, isMute, isMannerUnsaved } = useSnapshot(desk);
  const change = (changed: Partial<Manner>): void => {
    desk.prefer({ voice: true });
    desk.changeManner((before) => ({ ...before, ...changed }));
  };
  const speakers = speakersOf(manner);
  const choices: Choice[] = [
    {
      label: t('terminal.voice.languages'),
      value: say(list(speakers.map(nameLanguage))),
      run: () =>
        open(
          ask(
            'languages',
            {
              title: t('terminal.voice.languages'),
              question: t('terminal.voice.languages-question'),
              hint: t('terminal.voice.languages-hint', {
                one: 'de',
                two: 'et,en',
                named: 'es:Mónica',
              }),
              initial: manner.first && formatSpeakers(manner),
            },
            (answer) => change(unwrap(parseSpeakers(answer))),
          ),
        ),
    },
    {
      label: t('screen.voice.speed'),
      value: `${formatNumber(manner.speed)}×`,
      run: () =>
        open(
          ask(
            'speed',
            {
              title: t('screen.voice.speed'),
              question: t('terminal.voice.speed-question', SPEED),
              suggestion: '1',
            },
            (answer) => change({ speed: unwrap(parseSpeed(answer)) }),
          ),
        ),
    },
    {
      label: t('screen.voice.twice'),
      value: t('terminal.voice.switch', { on: `${manner.twice}` }),
      run: () => change({ twice: !manner.twice }),
    },
    {
      label: t('screen.voice.digits'),
      value: t('terminal.voice.switch', { on: `${manner.digits}` }),
      hint: t('screen.voice.digits-detail'),
      run: () => change({ digits: !manner.digits }),
    },
    {
      label: t('screen.voice.try'),
      value: isMute ? t('terminal.desk.voice.missing') : undefined,
      run: () => desk.rehearse(),
    },
    ...speakers.flatMap((speaker) => nicknameChoices(desk, speaker, open)),
  ];
  const warned = isMannerUnsaved
    ? choices.map((choice) => ({ ...choice, hint: t('screen.voice.unsaved') }))
    : choices;
  return <Choices title={t('screen.voice.settings')} choices={warned} stays />;
}

function nicknameChoices(desk: Desk, speaker: Speaker, open: Navigation['open']): Choice[] {
  const { manner } = desk.snapshot();
  const nicknames = nicknamesOf(manner, speaker);
  const title = t('screen.voice.nicknames-in', { language: nameLanguage(speaker) });
  const change = (changes: Nicknames): void => {
    desk.prefer({ voice: true, nicknames: true });
    desk.changeManner((before) => withNicknames(before, speaker, changes));
  };
  const edit = ask(
    `nickname/${tongueOf(speaker)}`,
    {
      title,
      question: t('terminal.voice.nickname-question'),
      hint: t('terminal.voice.nickname-hint'),
      preview(typed) {
        const ball = parseInt(typed);
        return nicknames[ball]
          ? [t('terminal.voice.nickname-now', { ball, nickname: nicknames[ball] })]
          : [];
      },
    },
    (answer) => change(Object.fromEntries([unwrap(parseNickname(answer))])),
  );
  const save = askFile(
    { id: 'nicknames', title: phrase('terminal.voice.file') },
    `${t('screen.voice.nicknames-file')}-${tongueOf(speaker)}.txt`,
    (file, { back }) => {
      file.save(formatNicknames(nicknames));
      desk.setNote(t('terminal.voice.saved', { file: file.name }));
      back();
    },
  );
  const read = ask(
    'file',
    { title, question: t('terminal.voice.file-question') },
    async (answer) => {
      const given = await readNicknames(typedPath(answer));
      change(given);
      desk.setNote(
        t('screen.voice.nicknames-read', { count: Object.values(given).filter(Boolean).length }),
      );
    },
  );
  const restore = (
    <Confirm
      title={title}
      question={t('terminal.voice.restore-question')}
      onYes={() => desk.changeManner((before) => withOwnSet(before, speaker))}
    />
  );
  return [
    {
      label: title,
      isHeading: true,
      hint: t('terminal.voice.nickname-hint'),
      run: () => open(edit),
    },
    { label: `  ${t('screen.voice.save-nicknames')}`, run: () => open(save) },
    { label: `  ${t('screen.voice.open-nicknames')}`, run: () => open(read) },
    { label: `  ${t('screen.voice.restore')}`, run: () => open(restore) },
  ];
}

function ask(name: string, question: Question, take: (answer: string) => unknown): ReactElement {
  const submit = async (answer: string, { back }: Navigation): Promise<void> => {
    await take(answer);
    back();
  };
  return <Ask key={name} {...question} draft={`voice/${name}`} submit={submit} />;
}
