import { BrowsingContext, Builder, type WebDriver } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';

const BROWSERS = {
  firefox: {
    command: 'geckodriver',
    flags: ['--websocket-port=0'],
    capabilities: {
      browserName: 'firefox',
      webSocketUrl: true,
      'moz:firefoxOptions': { args: ['-headless'] },
    },
    // Its window cannot be as narrow as a phone.
    async resize(driver: WebDriver, width: number, height: number) {
      const browsingContextId = await driver.getWindowHandle();
      await (await BrowsingContext(driver, { browsingContextId })).setViewport(width, height);
    },
  },
  webkit: {
    command: 'WebKitWebDriver',
    flags: [],
    capabilities: { browserName: 'MiniBrowser' },
    // Its toolbar keeps it about 450 px wide at the least.
    async resize(driver: WebDriver, width: number, height: number) {
      const toolbar = await driver.executeScript<number>('return outerHeight - innerHeight');
      await driver
        .manage()
        .window()
        .setRect({ width, height: height + toolbar });
    },
  },
};

/** Starts a browser with storage of its own, whose requests go to `proxy`. */
export async function launch(name: string, proxy: string, width: number, height: number) {
  const { command, flags, capabilities, resize } = BROWSERS[name];
  const service = new DriverService.Builder(command)
    .setLoopback(true)
    .addArguments(...flags)
    .build();
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ ...capabilities, pageLoadStrategy: 'none' })
    .setProxy({ proxyType: 'manual', httpProxy: proxy, sslProxy: proxy })
    .build();
  await resize(driver, width, height);
  return { driver, quit: () => driver.quit().finally(() => service.kill()) };
}
