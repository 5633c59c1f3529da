import { t } from '@parlour/messages';
import { OddsScreen } from '../../bingo/odds/screen.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(OddsScreen, t('web.page.odds'));
