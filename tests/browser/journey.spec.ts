import { commandsOf, levelOf, play } from "./hands.ts";
import { DESKTOP, expect, GAMES, SHORT_PHONE, test } from "./player.ts";

const withStars = (game, stars) => ({ [`journey/${game}`]: { format: 3, stars, losses: 0 } });

/** A try at the first level, with one move left. */
function nearlyLost(game) {
  const { rules, seed, start, objective } = levelOf(game, 1);
  const run = { format: 3, level: 1, rules, seed, start, state: start, commands: "", ticks: 0 };
  const rest = { id: seed, assisted: false, day: 0, target: 0, targetAssisted: false };
  return {
    [`run/${game}/journey`]: {
      ...run,
      ...rest,
      objective: { ...objective, moveLimit: 1, stars: [0, 0, 0] },
    },
  };
}

test.describe("on a phone", () => {
  test.use({ ...SHORT_PHONE, reducedMotion: "reduce", hurried: true });

  for (const { id } of GAMES) {
    test(`${id}: from the map, through a loss and a win, to the next level`, async ({
      page,
      player,
    }) => {
      // A finger is too coarse to repeat a game of Balls, but its first level forgives that.
      const once = commandsOf(levelOf(id, 1));
      const proof = id === "balls" ? [...once, ...once, ...once] : once;
      await player.open(`#/${id}/journey`, nearlyLost(id));
      await expect(player.button(/^Level 2$/)).toBeDisabled();
      await player.button(/^Level 1$/).tap();
      await player.button(/^Play/).tap();
      await player.sees("playing");
      await player.isDeliberate();
      await play(player, id, proof);
      await expect(page.getByRole("dialog")).toContainText("You are out of moves.");

      await player.button("Try again").tap();
      await player.sees("playing");
      await player.isDeliberate();
      await play(player, id, proof);
      await expect(page.getByRole("dialog")).toContainText("Level 1 won!");
      await player.button("Next level").tap();
      await expect(page.getByRole("heading", { name: "Level 2" })).toBeVisible();

      await page.reload();
      await player.button("Map").tap();
      await expect(
        player.button(id === "balls" ? /^Level 1 [1-3] star/ : "Level 1 3 stars"),
      ).toBeVisible();
      await expect(player.button(/^Level 2$/)).toBeInViewport();
    });
  }

  test("home leads a newcomer to the first level, and anyone else to the map", async ({
    page,
    player,
  }) => {
    await player.open("", withStars("balls", "323"));
    await page.locator("[data-journey=blocks]", { hasText: "Level 1" }).tap();
    await player.sees("level");
    await page.goBack();
    await player.sees("journey");
    await page.goBack();
    await page.locator("[data-journey=balls]", { hasText: "Level 4 8 stars" }).tap();
    await player.sees("journey");
    await player.button("Endless").tap();
    await player.sees("start");
    await player.button(/^Journey/).tap();
    await player.sees("journey");
  });

  test("a failed fetch says so, and can be retried", async ({ page, player, faults }) => {
    // The first answer is a hotel's page, and the second an error.
    const answers = [{ contentType: "text/html", body: "<p>Log in" }, { status: 503 }];
    await page.route("**/levels*.json", (route) =>
      answers.length > 0 ? route.fulfill(answers.shift()) : route.continue(),
    );
    await player.open("#/tenten/level/1");
    for (const left of [1, 0]) {
      await expect.poll(() => answers.length).toBe(left);
      await expect(page.locator(".fetch-failure")).toContainText("could not be loaded");
      await expect(player.button(/^Play/)).toBeDisabled();
      await player.button("Try again").tap();
    }
    await player.button(/^Play/).tap();
    await player.sees("playing");
    expect(faults.splice(0)).toEqual([expect.stringContaining("503")]);
  });
});

test.describe("at a desk", () => {
  test.use(DESKTOP);

  test("the map works by keys", async ({ page, player }) => {
    await player.open("#/bubbles/journey", withStars("bubbles", "3".repeat(24)));
    await expect(player.button(/^Level 25$/)).toBeFocused();
    await expect(player.button(/^Level 25$/)).toBeInViewport();
    for (let step = 0; step < 12; step++) {
      await page.keyboard.press("ArrowDown");
    }
    await expect(player.button(/^Level 13 /)).toBeInViewport();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: "Level 13" })).toBeVisible();
    await player.isDeliberate();
    await page.keyboard.press("Escape");
    await expect(player.button(/^Level 13 /)).toBeFocused();
  });
});
