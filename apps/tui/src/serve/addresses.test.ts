import { expect, test } from 'vitest';
import { addressesOf } from './addresses.ts';

const NETWORKS = {
  lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
  wlan0: [
    { address: '192.0.2.7', family: 'IPv4', internal: false },
    { address: 'fe80::1', family: 'IPv6', internal: false },
  ],
};

test.each([
  ['127.0.0.1', 'http://127.0.0.1:8080', []],
  ['::1', 'http://[::1]:8080', []],
  ['0.0.0.0', 'http://127.0.0.1:8080', ['http://192.0.2.7:8080']],
  ['::', 'http://[::1]:8080', ['http://192.0.2.7:8080']],
])('a server on %s is found at %s', (host, own, others) => {
  expect(addressesOf(host, 8080, NETWORKS)).toEqual({ own, others });
});
