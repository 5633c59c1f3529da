import { expect, test } from 'vitest';
import { nicknameOf } from './nicknames.ts';
import { spokenCall } from './speech.ts';

test('calls are spoken so that a hall can tell them apart', () => {
  expect([spokenCall('us75', 13), spokenCall('uk90', 22, nicknameOf(22))]).toEqual([
    'B 13. 1, 3.',
    'Two little ducks. 22.',
  ]);
  expect([1, 11, 66, 90].map(nicknameOf)).toEqual([
    "Kelly's eye",
    'Legs eleven',
    'Clickety click',
    'Top of the shop',
  ]);
});
