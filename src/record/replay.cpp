#include "record/replay.hpp"

#include "core/strings.hpp"
#include "record/dates.hpp"
#include "record/files.hpp"

namespace quintet {

int stars_won(const Terms& terms, const Game& game) {
  return terms.level > 0 && game.standing().won() ? stars_for(terms.objective, game.moves()) : 0;
}

Json Replay::write() const {
  Json file = recording.write();
  label_file(file, FileKind::Replay);
  file.set("game", recording.slot.info().id);
  file.set("mode", recording.slot.mode_info().id);
  file.set("score", score);
  file.set("moves", moves);
  file.set("assisted", assisted);
  file.set("end", end.value_or(Json()));
  if (recording.terms.level > 0) {
    file.set("stars", stars);
  }
  file.set("date", date_milliseconds);
  return file;
}

Replay Replay::read(Games games, const Field& file) {
  expect_file(file, FileKind::Replay);
  const GameEntry& game = find_game(games, file["game"]);
  return read(find_slot(game, file["mode"]), file);
}

Replay Replay::read(Slot slot, const Field& file) {
  Replay replay{.recording = Recording::read(slot, file),
                .score = file["score"].integer64(),
                .moves = file["moves"].integer64(),
                .assisted = file["assisted"].boolean(),
                .stars = file.integer_or("stars", 0, 0, kMostStars),
                .date_milliseconds = file["date"].integer64(0, kLatestDateMilliseconds)};
  if (const std::optional<Field> snapshot = file.find("end")) {
    replay.end = replay.recording.resume(*snapshot)->snapshot();
  }
  return replay;
}

std::optional<std::string> Replay::dispute(const Game& played) const {
  if (played.score() != score) {
    return "it claims a score of " + with_commas(score) + ", but makes " +
           with_commas(played.score());
  }
  if (played.moves() != moves) {
    return "it claims " + with_commas(moves) + " moves, but makes " + with_commas(played.moves());
  }
  if (const int won = stars_won(recording.terms, played); won != stars) {
    return "it claims " + std::to_string(stars) + " stars, but wins " + std::to_string(won);
  }
  if (end && *end != played.snapshot()) {
    return "it does not end in the position that it claims";
  }
  return std::nullopt;
}

std::string Replay::file_name() const {
  return "quintet-" + std::string(recording.slot.info().id) + "-" + std::to_string(score) + ".json";
}

}  // namespace quintet
