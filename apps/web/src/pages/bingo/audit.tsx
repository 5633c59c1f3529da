import { t } from '@parlour/messages';
import { AuditScreen } from '../../bingo/night/audit/screen.tsx';
import { pageOf } from '../../shell/page.tsx';

export default pageOf(AuditScreen, t('web.page.audit'));
