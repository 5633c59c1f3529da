import { LAST_BALL_RULE } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Choice } from '../../../ui/form.tsx';

interface LastBallProps {
  isOn: boolean;
  /** The game from which a change holds, if one has begun under the rule as it is. */
  from?: number | undefined;
  onChange: (isOn: boolean) => void;
}

export function LastBall({ isOn, from, onChange }: LastBallProps): ReactNode {
  return (
    <Choice
      type="checkbox"
      label={say(LAST_BALL_RULE)}
      detail={from ? t('web.plan.last-ball-from', { game: from }) : t('web.plan.last-ball')}
      checked={isOn}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}
