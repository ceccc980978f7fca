#include "game/slot.hpp"

namespace quintet {

Slot Slot::of_mode(const GameEntry& game, int mode) {
  return {game, game.info.modes[mode], mode};
}

Slot Slot::of_daily(const GameEntry& game) {
  static constexpr ModeInfo kDaily{.id = "daily", .name = "mode.daily"};
  return {game, kDaily, std::nullopt};
}

Slot Slot::of_past_day(const GameEntry& game) {
  static constexpr ModeInfo kPastDay{.id = "past", .name = "mode.past"};
  return {game, kPastDay, std::nullopt};
}

Slot Slot::of_challenge(const GameEntry& game) {
  static constexpr ModeInfo kChallenge{.id = "challenge", .name = "mode.challenge"};
  return {game, kChallenge, std::nullopt};
}

Slot Slot::of_journey(const GameEntry& game) {
  static constexpr ModeInfo kJourney{.id = "journey", .name = "journey.title"};
  return {game, kJourney, game.info.journey.mode};
}

Slot Slot::of_versus(const GameEntry& game) {
  static constexpr ModeInfo kVersus{
      .id = "versus", .name = "versus.title", .against_the_clock = true};
  return {game, kVersus, game.info.versus.mode};
}

Slot Slot::under(int version) const {
  Slot edition = *this;
  edition.edition_ = has_shared_deals() ? version : 1;
  return edition;
}

Terms Slot::terms(std::uint64_t seed, int version) const {
  if (own_mode_) {
    return {.version = version, .mode = *own_mode_, .seed = seed};
  }
  const ShortGame& game = short_game(version);
  return {.version = version,
          .mode = game.mode,
          .seed = seed,
          .twist = game.twists.empty() ? std::nullopt
                                       : std::optional(static_cast<int>(seed % game.twists.size())),
          .objective = {.move_limit = game.moves}};
}

std::vector<Slot> slots_of(const GameEntry& game) {
  std::vector<Slot> slots;
  slots.reserve(game.info.modes.size() + 4);
  for (int mode = 0; mode < std::ssize(game.info.modes); ++mode) {
    slots.push_back(Slot::of_mode(game, mode));
  }
  slots.push_back(Slot::of_daily(game));
  slots.push_back(Slot::of_challenge(game));
  slots.push_back(Slot::of_past_day(game));
  if (game.info.journey.exists()) {
    slots.push_back(Slot::of_journey(game));
  }
  return slots;
}

std::vector<Slot> slots_and_editions_of(const GameEntry& game) {
  std::vector<Slot> slots = slots_of(game);
  for (int version = 2; version <= game.info.newest_rules(); ++version) {
    slots.push_back(Slot::of_daily(game).under(version));
  }
  return slots;
}

Slot find_slot(const GameEntry& game, const Field& id) {
  std::vector<Slot> slots = slots_of(game);
  if (game.info.versus.exists()) {
    slots.push_back(Slot::of_versus(game));
  }
  std::vector<std::string_view> ids;
  ids.reserve(slots.size());
  for (const Slot& slot : slots) {
    ids.push_back(slot.mode_info().id);
  }
  return slots[id.choice(ids)];
}

}  // namespace quintet
