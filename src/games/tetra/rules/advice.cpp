#include "games/tetra/rules/advice.hpp"

#include "games/tetra/rules/well.hpp"

namespace quintet::tetra {
namespace {

/// The verbs from here on stand for each kind and facing, without a hold and then with one.
constexpr int kFirstVerb = 100;
constexpr int kFacings = 4;
constexpr int kShapeCount = kKindCount * kFacings;

}  // namespace

Command as_command(const Advice& advice) {
  const auto [kind, facing, corner] = advice.target;
  const int shape = static_cast<int>(kind) * kFacings + facing;
  return {.verb = kFirstVerb + shape + (advice.hold_first ? kShapeCount : 0),
          .arguments = {corner.x, corner.y, advice.move}};
}

std::optional<Advice> as_advice(Command command) {
  const auto [x, y, move] = command.arguments;
  if (command.verb < kFirstVerb || command.verb >= kFirstVerb + 2 * kShapeCount || x < -kBoxReach ||
      x >= kColumns || y < -kBoxReach || y >= kRows) {
    return std::nullopt;
  }
  const int shape = (command.verb - kFirstVerb) % kShapeCount;
  return Advice{.target = {static_cast<Kind>(shape / kFacings), shape % kFacings, {x, y}},
                .hold_first = command.verb >= kFirstVerb + kShapeCount,
                .move = move};
}

}  // namespace quintet::tetra
