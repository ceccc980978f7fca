#include "games/bubbles/rules/targets.hpp"

#include <algorithm>

namespace quintet::bubbles {
namespace {

/// Keeps one target a cell, in order of leeway.
void offer(std::vector<Target>& targets, const Target& target) {
  if (const auto known = std::ranges::find(targets, target.cell, &Target::cell);
      known != targets.end()) {
    if (known->leeway >= target.leeway) {
      return;
    }
    targets.erase(known);
  }
  const auto harder = [&](const Target& other) { return other.leeway < target.leeway; };
  targets.insert(std::ranges::find_if(targets, harder), target);
}

}  // namespace

std::vector<Target> find_targets(const Board& board, Angle step) {
  std::vector<Target> targets;
  Angle run_start = -kWidestAngle;
  Cell run_cell = trace(board, run_start).cell;
  const auto close_run = [&](Angle end) {
    const int steps = (end - run_start) / step;
    offer(targets,
          {.cell = run_cell, .angle = run_start + steps / 2 * step, .leeway = end - run_start});
  };

  Angle angle = run_start + step;
  for (; angle <= kWidestAngle; angle += step) {
    if (const Cell cell = trace(board, angle).cell; cell != run_cell) {
      close_run(angle);
      run_start = angle;
      run_cell = cell;
    }
  }
  close_run(angle);
  return targets;
}

}  // namespace quintet::bubbles
