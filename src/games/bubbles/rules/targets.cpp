#include "games/bubbles/rules/targets.hpp"

#include <algorithm>

namespace quintet::bubbles {
namespace {

bool same_end(const Target& one, const Target& other) {
  return one.cell == other.cell && one.banked == other.banked;
}

/// Keeps one target for each end, in order of leeway.
void offer(std::vector<Target>& targets, const Target& target) {
  const auto alike = [&](const Target& other) { return same_end(target, other); };
  if (const auto known = std::ranges::find_if(targets, alike); known != targets.end()) {
    if (known->leeway >= target.leeway) {
      return;
    }
    targets.erase(known);
  }
  const auto harder = [&](const Target& other) { return other.leeway < target.leeway; };
  targets.insert(std::ranges::find_if(targets, harder), target);
}

}  // namespace

std::vector<Target> find_targets(const Board& board, Angle step, Banks banks) {
  const Tracer tracer(board);
  const auto target_at = [&](Angle angle) {
    const Flight flight = tracer.trace(angle);
    return Target{
        .cell = flight.cell, .banked = banks == Banks::Apart && flight.banked(), .angle = angle};
  };
  std::vector<Target> targets;
  Target run = target_at(-kWidestAngle);
  const auto close_run = [&](Angle end) {
    run.leeway = end - run.angle;
    run.angle += run.leeway / step / 2 * step;
    offer(targets, run);
  };

  Angle angle = run.angle + step;
  for (; angle <= kWidestAngle; angle += step) {
    if (const Target target = target_at(angle); !same_end(target, run)) {
      close_run(angle);
      run = target;
    }
  }
  close_run(angle);
  return targets;
}

}  // namespace quintet::bubbles
