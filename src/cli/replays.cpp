// The two commands that take a replay file.

#include <cstdio>
#include <memory>
#include <ostream>

#include "cli/commands.hpp"
#include "coach/reviewer.hpp"
#include "core/bad_input.hpp"
#include "core/strings.hpp"
#include "games/registry.hpp"
#include "record/files.hpp"
#include "record/replay.hpp"

namespace quintet::cli {
namespace {

/// Not with a stream, since the wasm's library takes a failed read, as of a folder, for the end.
std::string read_bytes(const std::string& name) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(name.c_str(), "rb"),
                                                             std::fclose);
  // One byte past the limit is enough for the file to be refused.
  std::string bytes(kMostFileBytes + 1, '\0');
  if (file) {
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  }
  if (!file || std::ferror(file.get()) != 0) {
    throw BadInput(name + ": cannot be read");
  }
  return bytes;
}

/// A level's replay is of no worth unless it was played under the level's own terms.
std::optional<std::string> dispute_level(const Recording& recording) {
  const int level = recording.terms.level;
  if (level == 0 || recording.terms == levels_of(recording.slot.game()).proof(level).terms) {
    return std::nullopt;
  }
  return "it is not played under the terms of level " + std::to_string(level);
}

Replay read_replay(const std::string& name) {
  const std::string bytes = read_bytes(name);
  try {
    const Json parsed = parse_file(bytes);
    return Replay::read(registered_games(), Field(parsed));
  } catch (const BadInput& error) {
    throw BadInput(name + ": " + error.what());
  }
}

/// Plays it on `head`, and returns what is untrue in it.
std::optional<std::string> play_and_dispute(const Replay& replay, Playhead& head) {
  try {
    while (!replay.recording.log.ends_at(head.place)) {
      head.step(replay.recording.log);
    }
    return dispute_level(replay.recording).or_else([&] { return replay.dispute(*head.game); });
  } catch (const BadInput& error) {
    return error.what();
  }
}

Json write_moment(const Moment& moment) {
  return Json::object({{"move", moment.move},
                       {"played", moment.account.played.name},
                       {"better", moment.account.better.name},
                       {"loss", moment.loss}});
}

}  // namespace

bool verify_replay(const std::string& file, std::ostream& output, std::ostream& remarks) {
  const Replay replay = read_replay(file);
  Playhead head{.game = replay.recording.begin()};
  if (replay.recording.lacks_its_beginning()) {
    remarks << file << ": it begins in mid-game, so its first " << with_commas(head.game->score())
            << " points are taken on trust\n";
  }
  const std::optional<std::string> fault = play_and_dispute(replay, head);
  output << head.game->score() << '\n';
  if (fault) {
    remarks << file << ": " << *fault << '\n';
  }
  return !fault;
}

bool review_replay(const std::string& file, std::ostream& output, std::ostream& remarks) {
  const Replay replay = read_replay(file);
  if (!can_review(replay.recording.slot)) {
    throw BadInput(file + ": this mode has no reviews");
  }
  Playhead head{.game = replay.recording.begin()};
  if (const std::optional<std::string> fault = play_and_dispute(replay, head)) {
    remarks << file << ": " << *fault << '\n';
    return false;
  }
  Reviewer reviewer(replay.recording, replay.moves);
  while (reviewer.work()) {
  }
  const Review review = reviewer.take_review();
  output << Json::object({{"accuracy", review.accuracy},
                          {"luck", review.luck},
                          {"losses", Json::array(review.losses)},
                          {"unjudged", review.unjudged},
                          {"moments", Json::array(review.turning_points, write_moment)},
                          {"best", review.best_move ? write_moment(*review.best_move) : Json()}})
                .dump()
         << '\n';
  return true;
}

}  // namespace quintet::cli
