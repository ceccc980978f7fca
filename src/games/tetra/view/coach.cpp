#include "games/tetra/view/coach.hpp"

#include <algorithm>
#include <array>

#include "games/tetra/rules/placements.hpp"

namespace quintet::tetra {
namespace {

constexpr float kLineWidth = 0.15F;

/// Gravity is left out, so this never gives up on a place that can still be reached.
bool can_reach(const Well& well, const Piece& from, const Piece& target) {
  bool found = false;
  Placements(well, from).each([&](const Piece& place) {
    found = found || std::ranges::is_permutation(place.cells(), target.cells());
  });
  return found;
}

void ask_for_hold(Frame& frame, const Stage& stage, const Piece& target, float arrival) {
  constexpr float kHalfWidth = 2.7F;
  constexpr float kClearance = 1;
  const float middle =
      static_cast<float>(target.corner.x) + static_cast<float>(box_side(target.kind)) / 2;
  const Pose pose{.position = {std::clamp(middle, kHalfWidth, kColumns - kHalfWidth),
                               static_cast<float>(target.top() + 1) + kClearance, 0},
                  .scale = glm::vec3(stage.calm ? 1 : overshoot(arrival))};
  stage.font.draw(frame, Captions, "tetra.hold-first", pose.matrix(),
                  {.height = 0.6F,
                   .max_width = 2 * kHalfWidth - 0.3F,
                   .colour = kHintGold,
                   .outline = kHintEdge});
}

}  // namespace

void Coach::suggest(Command advice) {
  if (const std::optional<Advice> read = as_advice(advice); read && can_follow(*read)) {
    hint_.show(*read);
  }
}

void Coach::drop_if_stale() {
  if (const std::optional<Advice>& advice = hint_.move(); advice && !can_follow(*advice)) {
    hint_.clear();
  }
}

bool Coach::can_follow(const Advice& advice) const {
  const Rules::State& state = rules_.state();
  if (rules_.over() || advice.move != static_cast<std::int32_t>(rules_.moves())) {
    return false;
  }
  if (!rules_.has_piece()) {
    return true;  // It is for the piece that is about to enter, and is judged when that does.
  }
  const Piece from =
      must_hold(advice) ? entering(state.held.value_or(state.queue.front())) : rules_.piece();
  return can_reach(state.well, from, advice.target);
}

bool Coach::must_hold(const Advice& advice) const {
  return advice.hold_first && !rules_.state().hold_used;
}

void Coach::draw(Frame& frame, const Stage& stage, const Layout& layout) const {
  const std::optional<Advice>& advice = hint_.move();
  if (!advice) {
    return;
  }
  const HintPen pen(
      frame,
      {.batch = Sparkle, .line_width = kLineWidth, .arrival = hint_.arrival(), .calm = stage.calm});
  std::array<glm::vec2, Cells().size()> centres{};
  std::ranges::transform(advice->target.cells(), centres.begin(), centre_of);
  pen.cells(centres);
  if (must_hold(*advice)) {
    pen.frame(layout.hold.centre(), layout.hold.size() + kLineWidth, kLineWidth);
    ask_for_hold(frame, stage, advice->target, hint_.arrival());
  }
}

Text Coach::words() const {
  const std::optional<Advice>& advice = hint_.move();
  if (!advice) {
    return {};
  }
  constexpr std::array kFacings{"flat", "right", "twice", "left"};
  const Piece& target = advice->target;
  const char letter = letter_of(target.kind);
  return {must_hold(*advice) ? "tetra.hint-hold" : "tetra.hint", Text::verbatim({&letter, 1}),
          Text::verbatim(kFacings[target.facing]),
          std::ranges::min(target.cells(), {}, &Cell::x).x + 1, target.bottom() + 1};
}

}  // namespace quintet::tetra
