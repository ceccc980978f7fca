#include "games/tenten/view/controls.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace quintet::tenten {
namespace {

using Response = Controls::Response;

/// A press that moves less than this, in cells, is a tap. A piece that jumps up above a finger may
/// already be over the grid, and a tap must not place it there.
constexpr float kTapSlop = 0.35F;

constexpr float kRepeatDelaySeconds = 0.28F;
constexpr float kRepeatSeconds = 0.06F;

constexpr std::array<std::pair<std::string_view, Cell>, 4> kArrows{
    {{"ArrowLeft", {-1, 0}}, {"ArrowRight", {1, 0}}, {"ArrowUp", {0, -1}}, {"ArrowDown", {0, 1}}}};

/// The one of `places` that puts the piece's middle nearest to `centre`, if any is within `reach`.
std::optional<Cell> nearest(Cells places, const Piece& piece, glm::vec2 centre, float reach) {
  std::optional<Cell> best;
  for (const Cell corner : places) {
    if (const float distance = glm::distance(centre_of(piece, corner), centre); distance < reach) {
      reach = distance;
      best = corner;
    }
  }
  return best;
}

}  // namespace

Response Controls::gesture(const Gesture& gesture, const Layout& layout, Commands& commands) {
  switch (gesture.phase) {
    case Gesture::Phase::Hover:
      hovered_ = layout.slot_at(gesture.point);
      return Response::Taken;
    case Gesture::Phase::Leave:
      hovered_.reset();
      return Response::Taken;
    case Gesture::Phase::Press:
      return grab(gesture, layout);
    case Gesture::Phase::Drag:
      return carry(gesture, layout);
    case Gesture::Phase::Release:
      return carry(gesture, layout) == Response::Ignored ? Response::Ignored : release(commands);
    case Gesture::Phase::Cancel:
      let_go();
      return Response::Taken;
  }
  return Response::Ignored;
}

void Controls::let_go() {
  hand_.reset();
  grip_.reset();
  repeat_.reset();
  hovered_.reset();
}

void Controls::offer_aim(const Move& move) {
  first_slot_ = move.slot;
  last_aim_ = centre_of(move.piece, move.corner);
  if (hand_ && hand_->cursor) {
    pick(move.slot);
  }
}

Response Controls::grab(const Gesture& gesture, const Layout& layout) {
  let_go();
  const std::optional<int> slot = layout.slot_at(gesture.point);
  if (!slot) {
    return Response::Ignored;
  }
  const std::optional<Piece>& piece = rules_.dock()[*slot];
  if (!piece) {
    return Response::Ignored;
  }
  // A finger would hide the piece, so it rides above. A mouse keeps hold of the very spot that it
  // took, or of the nearest one if it pressed beside the piece.
  const glm::vec2 half = glm::vec2(piece->width, piece->height) / 2.F;
  const glm::vec2 held = (gesture.point - layout.slot_centre(*slot)) / dock_scale(*piece);
  const glm::vec2 offset = gesture.touch ? glm::vec2(0, half.y) : -glm::clamp(held, -half, half);
  grip_ = Grip{.pressed_at = gesture.point, .offset = offset};
  hand_ = Hand{.slot = *slot, .piece = *piece};
  carry(gesture, layout);
  return Response::PickedUp;
}

Response Controls::carry(const Gesture& gesture, const Layout& layout) {
  if (!hand_ || !grip_) {
    return Response::Ignored;
  }
  Hand& hand = *hand_;
  const float gap = gesture.touch ? layout.finger_gap(gesture.point) : 0;
  hand.centre = gesture.point + grip_->offset + glm::vec2(0, gap);
  grip_->dragged = grip_->dragged || glm::distance(gesture.point, grip_->pressed_at) >
                                         std::max(kTapSlop, gesture.tap_roll);
  if (!grip_->dragged || layout.takes_back(gesture.point)) {
    hand.target.reset();
    return Response::Taken;
  }
  const std::optional<Cell> before = std::exchange(
      hand.target, nearest(rules_.places(hand.slot), hand.piece, hand.centre, kReach));
  return hand.target && hand.target != before ? Response::Aimed : Response::Taken;
}

Response Controls::release(Commands& commands) {
  const std::optional<Hand> hand = hand_;
  let_go();
  if (!hand || !hand->target) {
    return Response::PutBack;
  }
  commands.push_back(place(hand->slot, *hand->target));
  first_slot_ = 0;
  return Response::Taken;
}

Response Controls::key(const Key& key, Commands& commands) {
  if (key.code == "Escape" && key.down && hand_) {
    let_go();
    return Response::PutBack;
  }
  if (grip_) {
    return Response::Ignored;
  }
  for (const auto& [code, step] : kArrows) {
    if (key.code == code) {
      return arrow(step, key.down);
    }
  }
  if (!key.down) {
    return Response::Ignored;
  }
  if (const std::optional<int> slot = key.numbered(kSlots)) {
    return pick(*slot);
  }
  if (!key.confirms()) {
    return Response::Ignored;
  }
  if (!hand_) {
    return pick_any();
  }
  return hand_->target ? release(commands) : Response::Refused;
}

Response Controls::pick(int slot) {
  const std::optional<Piece>& piece = rules_.dock()[slot];
  if (!piece) {
    return Response::Refused;
  }
  const std::optional<Cell> corner =
      nearest(rules_.places(slot), *piece, last_aim_, std::numeric_limits<float>::max());
  if (!corner) {
    return Response::Refused;
  }
  hand_ = Hand{.slot = slot,
               .piece = *piece,
               .centre = centre_of(*piece, *corner),
               .target = corner,
               .cursor = corner};
  return Response::PickedUp;
}

Response Controls::pick_any() {
  for (int tried = 0; tried < kSlots; ++tried) {
    if (pick((first_slot_ + tried) % kSlots) == Response::PickedUp) {
      return Response::PickedUp;
    }
  }
  return Response::Refused;
}

Response Controls::arrow(Cell step, bool down) {
  if (!down) {
    if (repeat_ && repeat_->step == step) {
      repeat_.reset();
    }
    return Response::Taken;
  }
  repeat_ = Repeat{.step = step, .seconds_left = kRepeatDelaySeconds};
  return hand_ ? move_cursor(step) : pick_any();
}

Response Controls::advance(float seconds) {
  Response response = Response::Ignored;
  if (repeat_) {
    repeat_->seconds_left -= seconds;
  }
  while (repeat_ && repeat_->seconds_left <= 0) {
    repeat_->seconds_left += kRepeatSeconds;
    if (move_cursor(repeat_->step) == Response::Aimed) {
      response = Response::Aimed;
    } else {
      repeat_.reset();  // At the edge there is no more to do, and the view may rest.
    }
  }
  return response;
}

/// The cursor passes over blocks, so that every gap can be reached.
Response Controls::move_cursor(Cell step) {
  if (!hand_ || !hand_->cursor) {
    return Response::Ignored;
  }
  const Cell corner{hand_->cursor->x + step.x, hand_->cursor->y + step.y};
  if (!places_for(hand_->piece, {}).has(corner)) {
    return Response::Taken;
  }
  hand_->cursor = corner;
  hand_->centre = last_aim_ = centre_of(hand_->piece, corner);
  hand_->target = rules_.places(hand_->slot).has(corner) ? std::optional(corner) : std::nullopt;
  return Response::Aimed;
}

}  // namespace quintet::tenten
