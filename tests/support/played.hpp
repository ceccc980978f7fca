#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/headless.hpp"
#include "play/closing.hpp"
#include "play/contests.hpp"
#include "support/drizzle.hpp"
#include "support/tab.hpp"

// Games that have been played, for tests of what is done with them afterwards.
namespace quintet {

inline Slot slot_of(std::string_view game, std::string_view mode = "classic") {
  const Json ids = Json::object({{"game", game}, {"mode", mode}});
  const GameEntry& entry = find_game(games_and_drizzle(), Field(ids)["game"]);
  return find_slot(entry, Field(ids)["mode"]);
}

/// By a careless bot, to its end or to that many moves.
inline Run played(Slot slot, std::uint64_t seed, std::int64_t moves = 10'000) {
  Run run(slot, slot.terms(seed));
  play_out(run, *run.game, run.game->make_bot(Skill::Random, seed), moves);
  return run;
}

inline Receipt close_in_its_contest(Profile& profile, const Run& run) {
  return close_run(profile, Contests(run.slot().game(), profile).in(run.slot()), run);
}

inline Receipt finish(Profile& profile, Slot slot, std::uint64_t seed) {
  return close_in_its_contest(profile, played(slot, seed));
}

/// Plays the whole of a replay, and returns what is untrue in its claim.
inline std::optional<std::string> dispute_of(const Replay& replay) {
  Playhead head{.game = replay.recording.begin()};
  while (!replay.recording.log.ends_at(head.place)) {
    head.step(replay.recording.log);
  }
  return replay.dispute(*head.game);
}

/// In Blocks: stacks one column until it blocks, gives up, and waits for the results.
inline void lose_at_blocks(Tab& tab) {
  // In Combo a full column ends nothing until a row rises, so in time it goes on to the next.
  for (int drop = 0; tab.screen() == "playing"; ++drop) {
    tab.tap_key("Digit" + std::to_string(1 + drop / 40 % 5));
    tab.tap_key("KeyG");
  }
  tab.settle();
}

/// The part after "#/GAME/" of the link that a share sheet shows.
inline std::string shown_link(const Tab& tab) {
  const std::string_view route = tab.row("link")["letters"].text();
  return std::string(route.substr(route.find('/') + 1));
}

}  // namespace quintet
