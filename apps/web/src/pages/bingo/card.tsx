import { t } from '@parlour/messages';
import { CardScreen } from '../../bingo/card/screen.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(CardScreen, t('web.page.card'), { isIndexed: false });
