import { expect, test } from 'vitest';
import { addressesOf, parseOrigin } from './addresses.ts';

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
  ['192.0.2.7', 'http://192.0.2.7:8080', ['http://192.0.2.7:8080']],
  ['0.0.0.0', 'http://127.0.0.1:8080', ['http://192.0.2.7:8080']],
  ['::', 'http://[::1]:8080', ['http://192.0.2.7:8080']],
])('a server on %s is found at %s', (host, own, others) => {
  expect(addressesOf(host, 8080, NETWORKS)).toEqual({ own, others });
});

test("the Wi-Fi's address comes before a container's and an idle cable's", () => {
  const all = ['169.254.3.4', '172.17.0.1', '192.168.1.20'].map((address) => ({
    address,
    family: 'IPv4',
  }));
  expect(addressesOf('0.0.0.0', 8080, { all }).others).toEqual([
    'http://192.168.1.20:8080',
    'http://172.17.0.1:8080',
    'http://169.254.3.4:8080',
  ]);
});

test.each([
  ['https://Bingo.example.org/', 'https://bingo.example.org'],
  ['http://192.0.2.7:3000', 'http://192.0.2.7:3000'],
  ['bingo.example.org:3000', undefined],
  ['https://example.org/bingo', undefined],
])('the URL %s gives the origin %s', (text, origin) => {
  expect(parseOrigin(text).value).toBe(origin);
});
