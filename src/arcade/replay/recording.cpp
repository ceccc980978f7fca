#include "arcade/replay/recording.hpp"

#include <string>

#include "core/bad_input.hpp"

namespace quintet {

void check_rules_version(std::int64_t version) {
  if (version > kRulesVersion) {
    throw NewerInput();
  }
}

std::unique_ptr<Game> Recording::begin() const {
  return start ? slot.game->from_snapshot(slot.mode, Field(*start))
               : slot.game->start(slot.mode, seed);
}

Json Recording::write() const {
  return Json::object({{"rules", kRulesVersion},
                       {"seed", Json::bits(seed)},
                       {"start", start.value_or(Json())},
                       {"commands", log.letters()},
                       {"ticks", log.end().ticks}});
}

Recording Recording::read(Slot slot, const Field& record) {
  check_rules_version(record["rules"].integer64(1));
  Recording recording{.slot = slot, .seed = record["seed"].bits()};
  const int ticks = record["ticks"].integer(0, Log::kMostTicks);
  recording.log = Log::read(record["commands"].text(), ticks);
  if (const std::optional<Field> snapshot = record.find("start")) {
    recording.start = slot.game->from_snapshot(slot.mode, *snapshot)->snapshot();
  }
  return recording;
}

void Playhead::step(const Log& log) {
  Log::Place after = place;
  if (const std::optional<Command> command = log.next(after)) {
    if (!game->apply(*command)) {
      throw BadInput("the rules refuse command " + std::to_string(place.commands));
    }
  } else if (game->ticking()) {
    game->tick();
  } else {
    throw BadInput("the game's clock has stopped before tick " + std::to_string(place.ticks));
  }
  place = after;
}

}  // namespace quintet
