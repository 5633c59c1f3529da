import { t } from '@parlour/messages';

// eslint-disable-next-line no-restricted-syntax -- It is typed so in every language.
const command = 'parlour serve';

export const NO_SERVER = t('web.room.no-server', { command });

export const NO_ROOMS = t('web.room.static-host', { command });
