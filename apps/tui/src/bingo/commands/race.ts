import { unwrap } from '@parlour/engine';
import { parseRaceConfig, RACE_OPTIONS } from '@parlour/engine/internal/bingo';
import { pickOptions } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { commandWith, PLAIN, SEED, type CommonFlags } from '../../cli/flags.ts';
import { openScreens, wantsScreens } from '../../cli/output.ts';
import { wishOf } from '../../cli/seeds.ts';
import { DECK_FLAGS, deckFromFlags, type DeckFlags } from '../decks/flags.ts';

export const examples = {
  'bingo race': t('terminal.race.example.usual'),
  'bingo race --format uk90 --cards 6': t('terminal.race.example.strip'),
  'bingo race --rivals 5 --pace quick': t('terminal.race.example.quick'),
  'bingo race --deck times-tables': t('terminal.race.example.deck'),
  'bingo race --plain': t('terminal.race.example.plain'),
};

export const command = commandWith(RACE_OPTIONS)
  .option(...DECK_FLAGS[0])
  .option(...DECK_FLAGS[1])
  .option(...DECK_FLAGS[2])
  .option(...SEED)
  .option(...PLAIN)
  .action(async ({ plain, ...choices }: CommonFlags & DeckFlags) => {
    const settings = { ...pickOptions(RACE_OPTIONS, choices), ...(await deckFromFlags(choices)) };
    const wish = wishOf(choices, unwrap(parseRaceConfig(settings)));
    if (!wantsScreens({ plain })) return (await import('../race/lines.ts')).playRaceLines(wish);
    await openScreens(async () => (await import('../race/RaceScreen.tsx')).openRace(wish));
  });
