#include "record/levels.hpp"

namespace quintet {

Levels::Levels(const GameEntry& game, std::string_view text)
    : slot_(Slot::of_journey(game)), all_(Json::parse(text)) {
  Field(all_).items(kLevels, kLevels);
}

Field Levels::entry(int level) const {
  return Field(all_).items(kLevels, kLevels)[level - 1];
}

Recording Levels::proof(int level) const {
  entry(level)["level"].integer(level, level);
  return Recording::read(slot_, entry(level));
}

Replay Levels::win(int level) const {
  const Recording recording = proof(level);
  Playhead head{.game = recording.begin()};
  while (!recording.log.ends_at(head.place)) {
    head.step(recording.log);
  }
  return {.recording = recording,
          .score = head.game->score(),
          .moves = head.game->moves(),
          .stars = stars_won(recording.terms, *head.game),
          .end = head.game->snapshot()};
}

}  // namespace quintet
