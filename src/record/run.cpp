#include "record/run.hpp"

#include <utility>

#include "core/bad_input.hpp"
#include "record/dates.hpp"

namespace quintet {
namespace {

/// No command takes more.
constexpr std::size_t kLongestCommand = 40;

}  // namespace

Run::Run(Slot slot, Terms terms, std::size_t most_letters)
    : game(slot.game().start(terms)), id(terms.seed), most_letters_(most_letters) {
  begin({.slot = slot, .terms = std::move(terms)});
}

Run::Run(Slot slot, Terms terms, std::unique_ptr<Game> under_way)
    : game(std::move(under_way)), id(terms.seed) {
  record_from_here(slot, std::move(terms));
}

bool Run::apply(Command command) {
  const std::int64_t moves = game->moves();
  const bool accepted = game->apply(command);
  if (accepted) {
    record(command, moves);
  }
  return accepted;
}

void Run::tick() {
  if (game->ticking()) {
    const std::int64_t moves = game->moves();
    game->tick();
    record(std::nullopt, moves);
  }
}

bool Run::can_undo() const {
  return steered() ? game->moves() > first_move_ : commands() > 0;
}

void Run::undo() {
  try {
    Playhead before =
        steered() ? timeline_.at_move(game->moves() - 1) : timeline_.before_command(commands() - 1);
    if (Log::Place after = before.place; after.steps() == 0) {
      const std::optional<Command> first = timeline_.log().next(after);
      if (first && first->verb == slot().info().set_up_verb) {
        before.step(timeline_.log());
      }
    }
    timeline_.cut(before.place);
    game = std::move(before.game);
  } catch (const BadInput&) {
    // A stored log has turned out not to play. The game itself is sound, and goes on.
    record_from_here(slot(), terms());
  }
}

Replay Run::replay(std::int64_t date_milliseconds) const {
  return {.recording = timeline_.recording(),
          .score = game->score(),
          .moves = game->moves(),
          .assisted = assisted,
          .stars = stars_won(terms(), *game),
          .end = game->snapshot(),
          .date_milliseconds = date_milliseconds};
}

bool Run::goes_on_from(const Run& earlier) const {
  return id == earlier.id && (assisted || !earlier.assisted) &&
         earlier.is_continued_by(timeline_.recording(), first_move_);
}

bool Run::led_to(const Replay& replay) const {
  return is_continued_by(replay.recording, replay.recording.begin()->moves());
}

Json Run::write() const {
  Json record = timeline_.recording().write();
  record.set("state", game->saved_state());
  record.set("assisted", assisted);
  record.set("day", day);
  record.set("target", target);
  record.set("targetAssisted", target_assisted);
  record.set("id", Json::bits(id));
  if (const Playhead* recent = timeline_.recent_checkpoint()) {
    record.set("checkpoint", Json::object({{"steps", recent->place.steps()},
                                           {"state", recent->game->saved_state()}}));
  }
  return record;
}

Run Run::read(Slot slot, const Field& record) {
  // Format 1 recorded nothing.
  if (record["format"].integer() == 1) {
    const Terms terms = slot.terms(record["seed"].bits(), 1);
    return {slot, terms, slot.game().resume(terms, record["state"])};
  }
  Run run;
  run.begin(Recording::read(slot, record));
  run.game = run.timeline_.recording().resume(record["state"]);
  run.assisted = record["assisted"].boolean();
  run.day = record["day"].integer(0, kLastDay);
  run.target = record["target"].integer64();
  run.id = run.seed();
  if (record["format"].integer() > 2) {
    run.target_assisted = record["targetAssisted"].boolean();
    run.id = record["id"].bits();
  }
  if (const std::optional<Field> checkpoint = record.find("checkpoint")) {
    const Log& log = run.timeline_.log();
    const int steps = (*checkpoint)["steps"].integer(0, log.end().steps());
    run.timeline_.offer(*run.timeline_.recording().resume((*checkpoint)["state"]),
                        log.place_after(steps));
  }
  return run;
}

void Run::begin(Recording recording) {
  const std::int64_t first_move = recording.terms.start.empty() ? 0 : recording.begin()->moves();
  begin(std::move(recording), first_move);
}

void Run::begin(Recording recording, std::int64_t first_move) {
  first_move_ = first_move;
  timeline_ = Timeline(std::move(recording));
  // Room for all, so that a command between two saves allocates nothing.
  timeline_.log().reserve(most_letters_);
}

void Run::record(const std::optional<Command>& step, std::int64_t moves_before) {
  Log& log = timeline_.log();
  log.add(step);
  if (game->moves() != moves_before) {
    timeline_.offer(*game, log.end());
  }
  if (log.letters().size() + kLongestCommand < most_letters_ && log.end().ticks < Log::kMostTicks) {
    return;
  }
  try {
    timeline_.halve();
    begin(timeline_.recording());
  } catch (const BadInput&) {
    record_from_here(slot(), terms());
  }
}

bool Run::is_continued_by(const Recording& later, std::int64_t later_first_move) const {
  const Recording& ours = timeline_.recording();
  Terms from_our_start = later.terms;
  from_our_start.start = ours.terms.start;
  if (from_our_start != ours.terms) {
    return false;
  }
  if (later.terms.start == ours.terms.start) {
    return later.log.letters().starts_with(ours.log.letters()) &&
           later.log.end().ticks >= ours.log.end().ticks;
  }
  // It has forgotten its beginning. As far as both logs reach, they must agree; a move takes a
  // letter at least.
  const std::int64_t moves_in_both = game->moves() - later_first_move;
  return later_first_move > first_move_ &&
         (moves_in_both <= 0 || later.log.overlaps_end_of(ours.log, moves_in_both));
}

void Run::record_from_here(Slot slot, Terms terms) {
  terms.start = game->snapshot().dump();
  begin({.slot = slot, .terms = std::move(terms)}, game->moves());
}

}  // namespace quintet
