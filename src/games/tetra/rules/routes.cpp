#include "games/tetra/rules/routes.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "games/tetra/rules/placements.hpp"

namespace quintet::tetra {

Routes::Routes(const Well& well, const Piece& start, bool instant) {
  Placements::Grid seen{};
  const auto visit = [&](const Piece& piece, int previous, Verb verb) {
    if (!well.fits(piece)) {
      return;
    }
    const Piece settled = instant ? well.landing(piece) : piece;
    Heights& heights = seen[settled.facing][settled.corner.x + kBoxReach];
    const Heights height = Heights{1} << (settled.corner.y + kBoxReach);
    if ((std::exchange(heights, heights | height) & height) == 0) {
      stops_.push_back({.piece = settled, .previous = previous, .verb = verb});
    }
  };

  visit(start, -1, Verb::Down);
  for (int index = 0; index < std::ssize(stops_); ++index) {
    const Piece piece = stops_[index].piece;
    if (const auto right = well.turn(piece, Turn::Right)) {
      visit(right->piece, index, Verb::TurnRight);
    }
    if (const auto left = well.turn(piece, Turn::Left)) {
      visit(left->piece, index, Verb::TurnLeft);
    }
    visit(piece.moved({-1, 0}), index, Verb::Left);
    visit(piece.moved({1, 0}), index, Verb::Right);
    visit(piece.moved({0, -1}), index, Verb::Down);
  }
}

std::vector<Routes::Step> Routes::steps_to(int stop) const {
  // The hard drop stands in for the last run of steps down.
  while (stops_[stop].previous >= 0 && stops_[stop].verb == Verb::Down) {
    stop = stops_[stop].previous;
  }
  std::vector<Step> steps{{.from = stops_[stop].piece, .verb = Verb::Hard}};
  add_steps_to(stop, steps);
  return steps;
}

std::vector<Routes::Step> Routes::steps_to_lock(const Well& well, const Piece& target) const {
  std::vector<Step> steps;
  Spin best = Spin::None;
  const bool may_spin = spin_of(well, target, 0) != Spin::None;
  for (int stop = 0; may_spin && stop < std::ssize(stops_); ++stop) {
    for (const Verb verb : {Verb::TurnRight, Verb::TurnLeft}) {
      const Piece& from = stops_[stop].piece;
      const auto after = well.turn(from, verb == Verb::TurnRight ? Turn::Right : Turn::Left);
      if (after && after->piece == target && spin_of(well, target, after->kick) > best) {
        best = spin_of(well, target, after->kick);
        steps = {{.from = target, .verb = Verb::Hard}, {.from = from, .verb = verb}};
        add_steps_to(stop, steps);
      }
    }
  }
  if (!steps.empty()) {
    return steps;
  }
  const Cells cells = target.cells();
  const auto nearest = std::ranges::find_if(stops_, [&](const Stop& stop) {
    return std::abs(stop.piece.corner.y - target.corner.y) <= 1 &&
           std::ranges::is_permutation(stop.piece.cells(), cells);
  });
  return nearest == stops_.end() ? steps : steps_to(static_cast<int>(nearest - stops_.begin()));
}

void Routes::add_steps_to(int stop, std::vector<Step>& steps) const {
  for (; stops_[stop].previous >= 0; stop = stops_[stop].previous) {
    steps.push_back({.from = stops_[stops_[stop].previous].piece, .verb = stops_[stop].verb});
  }
}

}  // namespace quintet::tetra
