// Matches that are nearly won.

const log = (commands, ticks) => ({ commands, ticks });

/**
 * The player has the first round. In the second the rival's board is nearly full, and the attack that
 * `moves` make overflows it within eleven seconds, which it would otherwise outlast. Released rules
 * never change, so the logs stay true.
 */
export const NEARLY_WON = {
  tetra: {
    seed: "0000000000000028",
    rounds: [
      [log("", 70), log("A9BoGAECECECECUGICECECECECUGICICACACUGMCACACUGMCECECECU", 70)],
      [
        log(
          "AABABABUGUGMBABABABUGEBEBEBEBUGIBEBEBUSABUGEBEBEBEBUGEBEBEBUGIBUSABABABQBQBQBQBQBQBQBQBQBQBQBQBQBQBQBQBMBUGEBU",
          148,
        ),
        log("AUGUGUGUGUGUGU", 148),
      ],
    ],
    // Two turns, three to the right and a drop; then a turn back, one to the left and a drop.
    moves: [
      [2, 2, 1, 1, 1, 5],
      [3, 0, 5],
    ].map((verbs) => verbs.map((verb) => [verb])),
  },
  bubbles: {
    seed: "000000000000001e",
    rounds: [
      [log("", 637), log("A9BoG6CByB7CBipB7CBwZ7CBzC7CB-R7CBsa7CBqF", 636)],
      [
        log("", 2610),
        log(
          "6CByB6CBipB6CBwZ6CBzC6CB-R6CBsa6CBqF6CBuX6CBrR6CBpf6CB2c6CBrW6CB5jB6CB8b6CBuwB6CBokB6CBuE6CBqwB6CBtI6CBorB6CB-lB6CBmnB6CBwE6CBxxB6CBzjB6CBpI6CBmZ6CBnnB6CBvtB",
          2610,
        ),
      ],
    ],
    moves: [[[0, -289, 1]], [[0, -220, 1]]],
  },
};

/** The record of one. Its rival plans to wait for twelve seconds, so no bot has a part in it. */
export function nearlyWon(game) {
  const { seed, rounds } = NEARLY_WON[game];
  const match = { rules: 1, seed, rival: 1, handicap: 0, date: 0, rounds, plan: log("", 720) };
  return { [`match/${game}`]: { format: 3, ...match } };
}
