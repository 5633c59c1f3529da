import { defineConfig } from 'vitest/config';

// These tests start whole processes, which a busy machine may keep waiting.
export default defineConfig({ test: { expect: { poll: { timeout: 30_000 } } } });
