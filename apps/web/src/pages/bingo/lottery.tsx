import { t } from '@parlour/messages';
import { LotteryScreen } from '../../bingo/lottery/screen.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(LotteryScreen, t('web.page.lottery'));
