// Runs Next's command with its telemetry off, in any shell: the switch is an environment variable.
import { createRequire } from 'node:module';

process.env.NEXT_TELEMETRY_DISABLED = '1';
createRequire(import.meta.url)('next/dist/bin/next');
