import { t } from '@parlour/messages';
import { RoomProjector } from '../../../rooms/bingo/projector.tsx';
import { withCode } from '../../../rooms/with-code.tsx';
import { pageOf } from '../../../shell/page.tsx';

export default pageOf(withCode(RoomProjector), t('web.page.projector'), { isIndexed: false });
