// The pace of the page's frames. A poll can miss a state that passes by itself, such as a countdown
// or one move of a replay, so a test that looks for one holds the time.

/** Runs in the page. Tetra and matches keep their pace, since they do not wait for the player. */
export function hurry(pace) {
  const ask = requestAnimationFrame;
  let [last, time] = [0, 0];
  window.requestAnimationFrame = (draw) =>
    ask((now) => {
      time += (now - last) * (/tetra|versus/.test(location.hash) ? 1 : pace);
      last = now;
      draw(time);
    });
}

/** Frames go on, but no time goes by in them. Returns what lets so many seconds pass. */
export async function holdTime(page) {
  await page.addInitScript(() => {
    const longestFrame = 250;
    const ask = requestAnimationFrame;
    let now = 0;
    window.requestAnimationFrame = (draw) => ask(() => draw(now));
    window.pass = async (milliseconds) => {
      for (const end = now + milliseconds; now < end; now += longestFrame) {
        await new Promise(ask);
      }
      await new Promise(ask);
    };
  });
  return (seconds) => page.evaluate((milliseconds) => pass(milliseconds), 1000 * seconds);
}
