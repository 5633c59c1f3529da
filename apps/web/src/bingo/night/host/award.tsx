import {
  namePrize,
  unawardedOf,
  winnersOfPrize,
  winOf,
  type Verdict,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Field, FieldRow, Select } from '../../../ui/form.tsx';
import { MoveForm } from './move-form.tsx';
import type { Hosting } from './use-hosting.ts';

interface AwardProps {
  night: Hosting;
  /** None for a card from elsewhere. */
  verdict?: Verdict;
}

export function Award({ night, verdict }: AwardProps): ReactNode {
  const { view, desk } = night;
  const { game, prize, format, prizes, open = [] } = view;
  const earlier = verdict && winOf(view, verdict.serial);
  const count = verdict ? unawardedOf(view, verdict).length : 1;
  // What was typed or chosen for one win must not turn up on another.
  const win = `${game}-${prize}-${verdict?.serial ?? 'by-eye'}`;
  const [named, chosen] = [`name-${win}`, `prize-${win}`];
  return (
    <MoveForm
      night={night}
      draft={`${night.place}/winner`}
      play={(fields) =>
        desk.claims.award(fields[named]!, fields[chosen] ? Number(fields[chosen]) : undefined)
      }
    >
      {!verdict && open.length > 1 && (
        <Select
          name={chosen}
          label={t('web.night.claim.which-prize')}
          defaultValue={open.find((each) => winnersOfPrize(view, each).length === 0)}
        >
          {open.map((each) => (
            <option key={each} value={each}>
              {say(namePrize(format, prizes[each]!))}
            </option>
          ))}
        </Select>
      )}
      <FieldRow>
        <Field
          name={named}
          label={t('web.night.claim.name')}
          placeholder={t('web.night.claim.name-optional')}
          defaultValue={earlier?.name}
          // For a card from elsewhere, a phone's keyboard would cover the board.
          autoFocus={verdict !== undefined && !verdict.isUncalled}
        />
        <Button type="submit" tone="primary">
          {verdict?.isUncalled
            ? t('web.night.uncalled.accept')
            : count === 0
              ? t('web.night.claim.save-name')
              : verdict?.displaces
                ? t('web.night.claim.award-instead')
                : t('web.night.claim.award', { count })}
        </Button>
      </FieldRow>
    </MoveForm>
  );
}
