import { t } from '@parlour/messages';
import { CheckScreen } from '../../bingo/check/screen.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(CheckScreen, t('web.page.check'));
