#include "games/tetra/view/tutor.hpp"

#include <algorithm>

#include "game/keys.hpp"
#include "games/tetra/view/options.hpp"

namespace quintet::tetra {
namespace {

struct Step {
  Event::Type done_by;
  TextId by_touch;
  glm::vec2 from;
  glm::vec2 to;
};

constexpr std::array kCourse{
    Step{Event::Type::Shifted, "tetra.lesson-move", {2.5F, 11}, {7.5F, 11}},
    Step{Event::Type::Turned, "tetra.lesson-turn", {8, 11}, {8, 11}},
    Step{Event::Type::Dropped, "tetra.lesson-drop", {7.5F, 15}, {7.5F, 10.5F}},
};

/// A player who has placed this many pieces some other way is left in peace.
constexpr int kMostPieces = 4;

}  // namespace

void Tutor::configure(const Options& options) {
  const auto key = [&](std::string_view action) {
    const auto index = std::ranges::find(kActions, action, &ActionInfo::id) - kActions.begin();
    return index < std::ssize(options.keys) ? name_keys(options.keys[index]) : Text();
  };
  by_keys_ = {Text("tetra.keys-move", key("left"), key("right")),
              Text("tetra.keys-turn", key("cw"), key("ccw")), Text("tetra.keys-drop", key("hard"))};
}

void Tutor::follow(const Event& event) {
  for (int step = 0; step < kSteps; ++step) {
    done_[step] = done_[step] || event.type == kCourse[step].done_by;
  }
}

std::optional<Lesson> Tutor::lesson() const {
  const auto step = std::ranges::find(done_, false) - done_.begin();
  if (step == kSteps) {
    return std::nullopt;
  }
  return Lesson{.by_touch = kCourse[step].by_touch,
                .at_desk = by_keys_[step],
                .keys_at_desk = true,
                .from = kCourse[step].from,
                .to = kCourse[step].to,
                .label = {kColumns / 2.F, 6.5F},
                .moves = kMostPieces};
}

}  // namespace quintet::tetra
