#include "games/tetra/rules/routes.hpp"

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

}  // namespace quintet::tetra
