import { withRules } from '@parlour/client/internal/night';
import type { GamePlan } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Choice } from '../../../ui/form.tsx';

export function NoCaller({
  game,
  onChange,
}: {
  game: GamePlan;
  onChange: (game: GamePlan) => void;
}): ReactNode {
  return (
    <Choice
      type="checkbox"
      label={t('screen.rules.no-caller')}
      detail={t('web.rules.no-caller')}
      checked={Boolean(game.noCaller)}
      onChange={({ target }) => onChange(withRules(game, { noCaller: target.checked }))}
    />
  );
}
