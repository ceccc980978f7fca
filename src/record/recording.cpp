#include "record/recording.hpp"

#include <limits>
#include <string>

#include "core/bad_input.hpp"

namespace quintet {
namespace {

constexpr int kMostGoals = 4;

Json write_goal(const Goal& goal) {
  const char* bound = goal.bound == Goal::Bound::AtLeast ? "atLeast" : "atMost";
  return Json::object({{"tally", goal.tally}, {bound, goal.amount}});
}

/// `counted` is any standing of the game's, which shows what tallies it has.
Objective read_objective(const Field& field, const Standing& counted) {
  Objective objective{.move_limit = field["moveLimit"].integer()};
  for (const Field& goal : field["goals"].items(0, kMostGoals)) {
    if (!counted.tally(goal["tally"].text())) {
      goal["tally"].expected("something that this game counts");
    }
    const std::optional<Field> most = goal.find("atMost");
    objective.goals.push_back(
        {.tally = std::string(goal["tally"].text()),
         .bound = most ? Goal::Bound::AtMost : Goal::Bound::AtLeast,
         .amount = (most ? *most : goal["atLeast"]).integer64(std::numeric_limits<int>::min())});
  }
  if (const std::optional<Field> stars = field.find("stars")) {
    std::ranges::transform(
        stars->items(kMostStars, kMostStars), objective.stars.begin(),
        [&](const Field& spare) { return spare.integer(0, objective.move_limit); });
  }
  return objective;
}

}  // namespace

std::unique_ptr<Game> Recording::end() const {
  Playhead head{.game = begin()};
  while (!log.ends_at(head.place)) {
    head.step(log);
  }
  return std::move(head.game);
}

bool Recording::has_own_objective() const {
  return terms.objective != slot.terms(terms.seed, terms.version).objective;
}

bool Recording::lacks_its_beginning() const {
  return !terms.start.empty() && (terms.level == 0 || begin()->moves() > 0);
}

Json Recording::write() const {
  Json record = Json::object({{"rules", terms.version},
                              {"seed", Json::bits(terms.seed)},
                              {"start", terms.start.empty() ? Json() : Json::parse(terms.start)},
                              {"commands", log.letters()},
                              {"ticks", log.end().ticks}});
  if (has_own_objective()) {
    Json objective = Json::object({{"moveLimit", terms.objective.move_limit},
                                   {"goals", Json::array(terms.objective.goals, write_goal)}});
    if (terms.level > 0) {
      objective.set("stars", Json::array(terms.objective.stars));
      record.set("level", terms.level);
    }
    record.set("objective", objective);
  }
  return record;
}

Recording Recording::read(Slot slot, const Field& record) {
  const int version = read_rules_version(slot.info(), record["rules"]);
  Recording recording{.slot = slot, .terms = slot.terms(record["seed"].bits(), version)};
  const int ticks = record["ticks"].integer(0, Log::kMostTicks);
  recording.log = Log::read(record["commands"].text(), ticks);
  if (const std::optional<Field> objective = record.find("objective")) {
    if (slot.has_shared_deals()) {
      objective->expected("nothing in a short game");
    }
    recording.terms.objective = read_objective(*objective, recording.begin()->standing());
    recording.terms.level =
        record.integer_or("level", 0, 1, slot.info().journey.exists() ? kLevels : 0);
  }
  if (const std::optional<Field> snapshot = record.find("start")) {
    recording.terms.start = recording.resume(*snapshot)->snapshot().dump();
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
