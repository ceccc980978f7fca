#include "match/script.hpp"

#include <algorithm>
#include <utility>

#include "core/tick_clock.hpp"

namespace quintet {
namespace {

/// Far more than the slowest rival takes over a move.
constexpr int kMostPlannedSteps = 20 * TickClock::kTicksPerSecond;

}  // namespace

Log plan_move(const Game& game, const VersusInfo& versus, int rank, std::uint64_t whim) {
  const std::unique_ptr<Game> copy = game.copy();
  Log plan;
  for (int tick = 0; tick < versus.lead_ticks; ++tick) {
    copy->tick();
    plan.add(std::nullopt);
  }
  const Game::Bot rival = copy->make_rival(rank, Random(whim));
  for (int step = 0; step < kMostPlannedSteps && copy->moves() == game.moves() && !copy->over();
       ++step) {
    const std::optional<Command> command = rival();
    if (!command) {
      copy->tick();
    }
    if (!command || copy->apply(*command)) {
      plan.add(command);
    }
  }
  return plan;
}

std::uint64_t whim_for(const Run& run, int side) {
  const std::uint64_t moment = 2 * static_cast<std::uint64_t>(run.log().end().ticks) + side;
  return Random(Random(~run.seed()).next() + moment).next();
}

void Script::follow(Log plan) {
  place_ = plan.place_after(std::min(std::exchange(ticks_waited_, 0), plan.end().steps()));
  plan_ = std::move(plan);
}

Log Script::remainder() const {
  Log rest;
  if (plan_) {
    rest.add(*plan_, place_);
  }
  return rest;
}

std::optional<Command> Script::take_command() {
  if (!plan_ || plan_->ends_at(place_)) {
    return std::nullopt;
  }
  Log::Place after = place_;
  const std::optional<Command> command = plan_->next(after);
  place_ = command ? after : place_;
  return command;
}

}  // namespace quintet
