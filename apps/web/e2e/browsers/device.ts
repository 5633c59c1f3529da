import { writeFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { By, Key, type WebDriver, type WebElement } from 'selenium-webdriver';

/** Runs in the page: the shown control that has this name. A field's label need only begin with it. */
function findControl(name: string) {
  const within = document.querySelector('dialog[open]') ?? document;
  const controls = within.querySelectorAll<HTMLInputElement>('a, button, summary, input, textarea');
  return [...controls].find(
    (control) =>
      control.checkVisibility() &&
      !control.disabled &&
      ((control.ariaLabel ?? control.textContent).trim() === name ||
        control.labels?.[0]?.textContent.startsWith(name)),
  );
}

/** A browser in a player's hands. Whatever it looks for, it waits for. */
export class Device {
  constructor(
    readonly driver: WebDriver,
    readonly origin: string,
  ) {}

  open(path: string) {
    return this.leave(() => this.driver.get(this.origin + path));
  }

  reload() {
    return this.leave(() => this.driver.navigate().refresh());
  }

  /** Waits for the next page's heading, and not for its loading to end: a room's stream never does. */
  private async leave(go: () => Promise<void>) {
    await this.driver.executeScript('document.isOld = true');
    await go();
    const hasCome = 'return !document.isOld && !!document.querySelector("h1")';
    await expect(async () => expect(await this.driver.executeScript(hasCome)).toBe(true)).toPass({
      intervals: [100],
    });
  }

  async control(name: string) {
    const find = () => this.driver.executeScript<WebElement>(findControl, name);
    const control = await this.driver.wait(find, 30_000, `No control is named “${name}”`, 50);
    // WebDriver would scroll it no further than under a pinned bar.
    await this.driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', control);
    return control;
  }

  async press(...names: string[]) {
    for (const name of names) await (await this.control(name)).click();
  }

  /** Replaces what a field holds. A line's end is Enter. */
  async fill(label: string, text: string) {
    const field = await this.control(label);
    await this.driver.executeScript('arguments[0].select()', field);
    await field.sendKeys(text.replaceAll('\n', Key.RETURN));
  }

  async chooseFile(label: string, path: string) {
    const button = await this.control(label);
    await button.findElement(By.xpath('following-sibling::input')).sendKeys(path);
  }

  /** Presses a button, and gives the bytes of the file that the page then offers. */
  async download(label: string) {
    await this.press(label);
    await this.driver.wait(() => this.driver.executeScript('return !!window.downloaded'), 30_000);
    const address = await this.driver.executeAsyncScript<string>((done) => {
      const reader = new FileReader();
      reader.onload = () => done(reader.result);
      reader.readAsDataURL(window['downloaded']);
      delete window['downloaded'];
    });
    return new Uint8Array(Buffer.from(address.split(',')[1], 'base64'));
  }

  texts(selector: string) {
    return this.driver.executeScript<string[]>(
      'return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent)',
      selector,
    );
  }

  async sees(text: string | RegExp) {
    await expect
      .poll(async () => (await this.texts('main')).join().replace(/\s/g, ' '))
      .toMatch(text);
  }

  /** Leaves a picture in test-results, and holds the page to the width of its screen. */
  async picture(name: string) {
    const path = test.info().outputPath(`${name}.png`);
    await writeFile(path, await this.driver.takeScreenshot(), 'base64');
    const spill = 'return document.documentElement.scrollWidth - innerWidth';
    expect
      .soft(await this.driver.executeScript(spill), `${name} spills sideways`)
      .toBeLessThanOrEqual(0);
  }
}
