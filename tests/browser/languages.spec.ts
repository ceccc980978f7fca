import { LANGUAGES } from "../../web/language/languages.ts";
import { blocksRun } from "../games/blocks/positions.ts";
import { misfits } from "./misfits.ts";
import { expect, PHONE, test } from "./player.ts";
import { legsOf } from "./tour.ts";

test.use({ ...PHONE, reducedMotion: "reduce", hurried: true });

/** Runs in the page. Every word with a plain vowel that is shown, heard or painted on the board. */
function unaccented() {
  const texts = [document.title, ...window.painted];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    // Dates are the browser's words, and so is the cause of a crash.
    if (
      !walker.currentNode.parentElement.closest("[translate=no], p[lang=en], time, svg, noscript")
    ) {
      texts.push(walker.currentNode.data);
    }
  }
  for (const node of document.querySelectorAll("[aria-label]:not(svg), [aria-valuetext]")) {
    texts.push(node.ariaLabel ?? "", node.ariaValueText ?? "");
  }
  // So are a month's name in a sentence, and the "or" in a list of keys. One letter is a key or a piece.
  const words = texts.join(" ").match(/\p{L}{2,}/gu);
  return words.filter((word) => /[aeiouy]/i.test(word) && !/^(or|Jan|January)$/.test(word));
}

/** Notes what is written on any canvas. */
function watchPainting(page) {
  return page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.painted.push(text);
      fillText.call(this, text, ...place);
    };
  });
}

async function expectFit(page, name) {
  for (const [width, height] of [
    [844, 340],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(misfits), `${name} at ${width}`).toEqual([]);
  }
}

for (const leg of Object.keys(legsOf({}))) {
  test(`in the pseudo-language, nothing is unaccented or clipped: ${leg}`, async ({
    page,
    player,
  }) => {
    await watchPainting(page);
    const look = async (name) => {
      await expectFit(page, name);
      expect(await page.evaluate(unaccented), name).toEqual([]);
    };
    await legsOf(player, "?lang=en-XA", look)[leg]();
  });

  // A short word may grow by far more than 40%.
  for (const tag of process.env.QUINTET_FULL ? Object.keys(LANGUAGES) : []) {
    test(`in ${tag}, nothing is clipped: ${leg}`, ({ page, player }) =>
      legsOf(player, `?lang=${tag}`, (name) => expectFit(page, name))[leg]());
  }
}

const language = (page) => page.locator("html").getAttribute("lang");

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-RU" });

  test("home shows in Russian before the wasm, never in English, and fetches no other language", async ({
    page,
    player,
  }) => {
    const fetched = new Set();
    page.on("request", (request) => fetched.add(/languages\/([^/]+)/.exec(request.url())?.[1]));
    const words = Promise.withResolvers();
    await page.route("**/*.wasm", () => undefined);
    await page.route("**/languages/*/words-*", (route) =>
      words.promise.then(() => route.continue()),
    );
    await player.open("", undefined, "commit");
    await expect(page.locator(".card-art").first()).toBeVisible();
    expect((await page.locator("#home").innerText()).replace(/[\d\s]/g, "")).toBe("Quintet");
    words.resolve();
    await expect(page.getByText("Умные пузыри")).toBeVisible();
    expect(fetched).toEqual(new Set([undefined, "ru"]));
  });

  test("the player's choice overrides the browser, and the address both", async ({
    page,
    player,
  }) => {
    await player.open("#/blocks");
    await player.button("Настройки").tap();
    await page.getByRole("combobox").selectOption("Türkçe");
    await expect(page).toHaveTitle("2048 Blok Birleştir · Quintet");
    await page.reload();
    expect(await language(page)).toBe("tr");
    await player.open("?lang=ja#/blocks");
    await player.button("設定").tap();
    await expect(page.getByRole("combobox")).toHaveValue("ja");
    await page.getByRole("combobox").selectOption("Türkçe");
    await expect(player.button("Tamam")).toBeVisible();
    await page.getByRole("combobox").selectOption("");
    await expect(player.button("Готово")).toBeVisible();
  });
});

test("a change by keys takes effect in mid-run, on the board too", async ({ page, player }) => {
  await watchPainting(page);
  await player.begin("bubbles");
  await expect.poll(() => page.evaluate(() => window.painted)).toContain("CEILING");
  await player.button("Pause").press("Enter");
  await player.isDeliberate();
  await page.locator("[data-row=settings]").press("Enter");
  for (const tag of ["en", "es", "pt-BR", "fr", "de"]) {
    await page.getByRole("combobox").press("ArrowRight");
    await expect(page.getByRole("combobox")).toHaveValue(tag);
  }
  await player.button("Fertig").tap();
  await player.button("Weiterspielen").tap();
  await expect(page.locator("[data-stat=round]")).toHaveText("Runde1");
  expect(await page.evaluate(() => window.painted)).toEqual(expect.arrayContaining(["DECKE", ","]));
});

test("a language that cannot be fetched says so, and comes at a second try", async ({
  page,
  player,
  faults,
}) => {
  await page.route("**/languages/*/words-*", (route) => route.abort());
  await player.open("?lang=fr#/blocks", blocksRun());
  await player.sees("start");
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  await page.unrouteAll();
  await player.button("Dismiss").tap();
  await player.button("Settings").tap();
  await page.getByRole("combobox").selectOption("Français");
  await expect(page.getByRole("dialog")).toContainText("Réglages");
  expect(faults.splice(0).filter((fault) => !fault.includes("ERR_FAILED"))).toEqual([]);
});

test("initials take three letters of any script, through an input method", async ({
  page,
  player,
}) => {
  await player.begin("tetra");
  while ((await player.screen()) === "playing") {
    await page.keyboard.press("ArrowUp");
    await player.frames(2);
  }
  await player.sees("initials");
  await player.isDeliberate();
  const browser = await page.context().newCDPSession(page);
  const initials = async () => (await player.stored("scores/tetra/marathon")).top[0].note;
  await browser.send("Input.imeSetComposition", {
    text: "yamada",
    selectionStart: 6,
    selectionEnd: 6,
  });
  await expect(page.getByRole("textbox")).toHaveValue("yamada");
  await browser.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    code: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await browser.send("Input.insertText", { text: "山田太郎" });
  await expect(page.getByRole("textbox")).toHaveValue("山田太");
  expect(await initials()).toBe("山田太");
  await page.getByRole("textbox").fill("कि👩‍👩‍👧‍👦ñx");
  expect(await initials()).toBe("कि👩‍👩‍👧‍👦Ñ");
  await page.keyboard.press("Enter");
  await expect(page.locator(".top-ten [aria-current]")).toContainText("कि👩‍👩‍👧‍👦Ñ");
});
