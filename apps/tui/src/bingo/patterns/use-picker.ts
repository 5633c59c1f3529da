import type { BingoConfig } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { createElement, type ComponentProps, type ReactElement } from 'react';
import type { Binding } from '../../screen/keys.tsx';
import { useNavigation } from '../../screen/navigation.ts';
import type { Picker } from './Picker.tsx';

/**
 * The key that opens the picker on `game`. The screen that `open` gives for the player's choice
 * takes the place of this one. With `needsPattern`, a format's usual prizes are not on offer.
 */
export function usePicker(
  game: ComponentProps<typeof Picker>['game'],
  open: (game: BingoConfig) => ReactElement | Promise<ReactElement>,
  needsPattern: boolean = false,
): Binding {
  const navigation = useNavigation();
  const run = async (): Promise<void> => {
    const { Picker } = await import('./Picker.tsx');
    navigation.open(createElement(Picker, { game, needsPattern, open }));
  };
  return { keys: ['m', 'f', 'p'], does: t('terminal.bingo.key.modes'), run };
}
