import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, outcome, scratchFolder } from '../../tests/parlour.ts';

test('a fault in a command is reported, with an exit code that no answer has', async () => {
  const fault = join(scratchFolder(), 'fault.cjs');
  writeFileSync(fault, "process.stdout.write = () => { throw new Error('a planted fault'); };");
  const args = ['--require', fault, BIN, 'bulls', 'score', '4286', '1234'];
  const { stderr, code } = await outcome(spawn(process.execPath, args));
  expect(stderr).toMatch(/fault of its own.*Error: a planted fault\n +at /s);
  expect(code).toBe(70);
});
