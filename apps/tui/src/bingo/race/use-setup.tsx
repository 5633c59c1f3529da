import {
  changeRace,
  parseRaceConfig,
  RACE_OPTIONS,
  type RaceConfig,
} from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { Form } from '../../screen/Form.tsx';
import type { Binding } from '../../screen/keys.tsx';
import { useNavigation } from '../../screen/navigation.ts';
import { questionsOf, settingsOf } from '../../screen/option-form.ts';
import { usePicker } from '../patterns/use-picker.ts';

/** The keys that deal a race with other settings. */
export function useSetup(
  config: RaceConfig,
  open: (config: RaceConfig) => Promise<ReactElement>,
): Binding[] {
  const navigation = useNavigation();
  const { cards, rivals, pace, sharpness } = RACE_OPTIONS;
  const options = { cards, rivals, pace, sharpness };
  const form = (
    <Form
      title={t('screen.race.title')}
      {...questionsOf(options, config)}
      parse={(answers) => parseRaceConfig({ ...config, ...settingsOf(options, answers) })}
      open={open}
    />
  );
  const pick = usePicker(
    config,
    ({ format, pattern }) => {
      const deck = format === config.format ? config.deck : undefined;
      return open(changeRace(config, { format, pattern, deck }));
    },
    true,
  );
  const chooseDeck = async (): Promise<void> => {
    const { pickDeck } = await import('../decks/DeckPicker.tsx');
    const picker = await pickDeck(config, async (game, { replaceOpener }) =>
      replaceOpener(await open(changeRace(config, game))),
    );
    navigation.open(picker);
  };
  return [
    { keys: ['m'], does: t('terminal.bingo.key.modes'), run: () => navigation.open(form) },
    { ...pick, keys: ['f'], does: t('terminal.race.key.format') },
    { keys: ['d'], does: t('terminal.race.key.deck'), run: chooseDeck },
  ];
}
