#include "games/tenten/rules/bot.hpp"

#include <algorithm>
#include <bitset>
#include <functional>
#include <vector>

#include "core/tick_clock.hpp"

namespace quintet::tenten {
namespace {

constexpr int kTicksPerPiece = 3 * TickClock::kTicksPerSecond / 2;

/// How many plans are carried from one piece to the next. Trying them all would be a million grids.
constexpr std::size_t kPlansKept = 10;

/// The pieces that end most games. Room for each is worth keeping.
constexpr std::array kAwkward{piece(Family::BigSquare, "###/###/###"), piece(Family::Bar5, "#####"),
                              piece(Family::Bar5, "#/#/#/#/#")};

/// A grid is roomy when its free cells are many and lie together, which keeps their border short.
int roominess(Cells filled) {
  constexpr int kPerFilledCell = -1;
  constexpr int kPerBorderPair = -4;
  constexpr int kPerAwkwardFit = 14;

  // Each run of free cells along a line begins once and ends once.
  const Cells free = kGrid - filled;
  const int runs = (free - free.moved({1, 0})).count() + (free - free.moved({0, 1})).count();
  const auto fits = std::ranges::count_if(
      kAwkward, [&](const Piece& awkward) { return !places_for(awkward, filled).empty(); });
  return kPerFilledCell * filled.count() + kPerBorderPair * runs +
         kPerAwkwardFit * static_cast<int>(fits);
}

/// Some of the dock's pieces, placed one after another.
struct Plan {
  Command first_move;
  Cells filled;
  std::bitset<kSlots> used;
  int worth = 0;
};

/// Keeps `plans` short and best first. Of equals the earlier stays ahead, on every platform.
void consider(const Plan& plan, std::vector<Plan>& plans) {
  const auto rank = std::ranges::upper_bound(plans, plan.worth, std::greater(), &Plan::worth);
  const auto same = [&](const Plan& other) {
    return other.filled == plan.filled && other.used == plan.used;
  };
  if (rank - plans.begin() < std::ptrdiff_t{kPlansKept} && std::ranges::none_of(plans, same)) {
    plans.insert(rank, plan);
    plans.resize(std::min(plans.size(), kPlansKept));
  }
}

/// The best ways to add one more piece to any of `plans`.
std::vector<Plan> extended(const std::vector<Plan>& plans, const Dock& dock) {
  std::vector<Plan> longer;
  for (const Plan& plan : plans) {
    for (int slot = 0; slot < kSlots; ++slot) {
      const std::optional<Piece>& next = dock[slot];
      if (!next || plan.used[slot]) {
        continue;
      }
      for (const Cell corner : places_for(*next, plan.filled)) {
        const Cells left = try_placing(*next, corner, plan.filled).left;
        consider({.first_move = plan.used.none() ? place(slot, corner) : plan.first_move,
                  .filled = left,
                  .used = std::bitset(plan.used).set(slot),
                  .worth = roominess(left)},
                 longer);
      }
    }
  }
  return longer;
}

/// A beam search. Where not every piece can be placed, it places as many as it can.
Command plan_ahead(const Rules& rules, int pieces) {
  std::vector<Plan> plans{{.filled = rules.board().filled()}};
  for (int depth = 0; depth < pieces; ++depth) {
    std::vector<Plan> longer = extended(plans, rules.dock());
    if (longer.empty()) {
      break;
    }
    plans = std::move(longer);
  }
  return plans.front().first_move;
}

Command any_move(const Rules& rules, Random& whim) {
  Commands moves;
  for (int slot = 0; slot < kSlots; ++slot) {
    for (const Cell corner : rules.places(slot)) {
      moves.push_back(place(slot, corner));
    }
  }
  return moves[whim.below(static_cast<int>(moves.size()))];
}

}  // namespace

std::optional<Command> Bot::choose(const Rules& rules) {
  if (rules.ticking() && ticks_waited_ < kTicksPerPiece) {
    ++ticks_waited_;
    return std::nullopt;
  }
  ticks_waited_ = 0;
  if (skill_ == Skill::Random) {
    return any_move(rules, whim_);
  }
  return plan_ahead(rules, skill_ == Skill::Greedy ? 1 : kSlots);
}

}  // namespace quintet::tenten
