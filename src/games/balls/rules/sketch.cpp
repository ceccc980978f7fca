#include "games/balls/rules/sketch.hpp"

#include <utility>
#include <vector>

#include "core/steps.hpp"
#include "games/balls/rules/analyst.hpp"
#include "games/balls/rules/bot.hpp"

namespace quintet::balls {
namespace {

/// The drop is followed exactly for about as long as the bot takes to make the next.
constexpr int kExactTicks = 100;

/// A rough pile may never come to rest, so it is put to sleep this long after a game's last drop.
constexpr int kMostIdleTicks = 240;

Rules put_to_sleep(const Rules& rules) {
  Rules::State state = rules.state();
  state.box.restore({}, kTicksToSleep);
  return Rules(std::move(state));
}

bool goes_on(const Rules& rules, const Objective& objective) {
  const bool may_be_met = !objective.goals.empty() || is_at_limit(objective, rules.moves());
  return may_be_met ? !standing_of(rules, objective).over() : !rules.over();
}

}  // namespace

Sketch::Sketch(const Rules& start, Objective objective, const Steps& move)
    : start_(start),
      objective_(std::move(objective)),
      move_(move),
      followed_(after_steps(start, move)) {
  std::vector<Event> unseen;
  for (int tick = 0; tick < kExactTicks && goes_on(followed_, objective_); ++tick) {
    followed_.tick(unseen);
  }
}

Rules Sketch::operator()(std::uint64_t deal, std::int64_t last_move) const {
  // The drop brought a new ball into sight, so it is made again for the sake of what it deals.
  Random whim(deal);
  Rules dealer = start_;
  Analyst::redeal(dealer, Random(whim.next()));
  dealer = after_steps(dealer, move_);
  Rules::State state = followed_.state();
  state.next = dealer.state().next;
  state.deal = dealer.state().deal;
  Rules rules(std::move(state));

  Bot bot(Skill::Casual, whim);
  bot.aim_for(objective_);
  std::vector<Event> unseen;
  // The pile has run ahead of the bot, which must first catch up.
  int ticks_owed = rules.tuning().reload_ticks - kExactTicks;
  int idle_ticks = 0;
  for (bool going = goes_on(rules, objective_); going && rules.moves() < last_move;) {
    const bool may_move = !is_at_limit(objective_, rules.moves());
    if (const std::optional<Command> command = may_move ? bot.choose(rules) : std::nullopt) {
      rules.apply(*command, unseen);
      idle_ticks = 0;
    } else if (++idle_ticks > kMostIdleTicks) {
      return put_to_sleep(rules);
    } else if (++ticks_owed == kTicksInARoughStep) {
      ticks_owed = 0;
      rules.tick(unseen, kTicksInARoughStep);
    } else {
      continue;
    }
    unseen.clear();
    going = goes_on(rules, objective_);
  }
  return rules;
}

}  // namespace quintet::balls
