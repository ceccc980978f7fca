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

constexpr float kAnyDistance = std::numeric_limits<float>::max();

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
  // A piece that is being dragged stays as the player has it.
  if (!grip_ || !hand_ || hand_->slot != move.slot) {
    turns_[move.slot] = move.turns;
  }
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
  const std::optional<Piece> piece = piece_in(*slot);
  if (!piece) {
    return Response::Ignored;
  }
  // A finger would hide the piece, so it rides above. A mouse keeps hold of the very spot that it
  // took, or of the nearest one if it pressed beside the piece.
  const glm::vec2 half = glm::vec2(piece->width, piece->height) / 2.F;
  const glm::vec2 held = (gesture.point - layout.slot_centre(*slot)) / dock_scale(*piece);
  const glm::vec2 offset = gesture.touch ? glm::vec2(0, half.y) : -glm::clamp(held, -half, half);
  grip_ = Grip{.pressed_at = gesture.point, .offset = offset, .touch = gesture.touch};
  hand_ = Hand{.slot = *slot, .piece = *piece};
  carry(gesture, layout);
  return Response::PickedUp;
}

Response Controls::carry(const Gesture& gesture, const Layout& layout) {
  if (!hand_ || !grip_) {
    return Response::Ignored;
  }
  const float gap = gesture.touch ? layout.finger_gap(gesture.point) : 0;
  grip_->anchor = gesture.point + glm::vec2(0, gap);
  grip_->over_dock = layout.takes_back(gesture.point);
  grip_->dragged = grip_->dragged || glm::distance(gesture.point, grip_->pressed_at) >
                                         std::max(kTapSlop, gesture.tap_roll);
  const std::optional<Cell> before = hand_->target;
  follow_grip(*hand_, *grip_);
  return hand_->target && hand_->target != before ? Response::Aimed : Response::Taken;
}

void Controls::follow_grip(Hand& hand, const Grip& grip) const {
  hand.centre = grip.anchor + grip.offset;
  hand.target = grip.dragged && !grip.over_dock
                    ? nearest(places_of(hand.slot), hand.piece, hand.centre, kReach)
                    : std::nullopt;
}

Response Controls::release(Commands& commands) {
  const std::optional<Hand> hand = hand_;
  const bool tapped = grip_ && !grip_->dragged && !grip_->turned;
  let_go();
  if (hand && tapped && may_turn(hand->slot)) {
    return turn(hand->slot);
  }
  if (!hand || !hand->target) {
    return Response::PutBack;
  }
  commands.push_back(place(hand->slot, *hand->target, turns_[hand->slot]));
  first_slot_ = 0;
  return Response::Taken;
}

bool Controls::may_turn(int slot) const {
  const std::optional<Piece>& piece = rules_.dock()[slot];
  return piece && piece->turnable;
}

Response Controls::turn() {
  if (hand_) {
    return turn(hand_->slot);
  }
  for (int tried = 0; tried < kSlots; ++tried) {
    if (const int slot = (hovered_.value_or(0) + tried) % kSlots; may_turn(slot)) {
      return turn(slot);
    }
  }
  return Response::Refused;
}

Response Controls::turn(int slot) {
  if (!may_turn(slot)) {
    return Response::Refused;
  }
  turns_[slot] = (turns_[slot] + 1) % kQuarterTurns;
  if (!hand_) {
    return Response::Turned;
  }
  Hand& hand = *hand_;
  hand.piece = turned(hand.piece, 1);
  if (grip_) {
    // It still rides just above a finger, and turns about the spot that a mouse holds.
    grip_->offset = grip_->touch ? glm::vec2(0, static_cast<float>(hand.piece.height) / 2)
                                 : glm::vec2(grip_->offset.y, -grip_->offset.x);
    grip_->turned = true;
    follow_grip(hand, *grip_);
  } else {
    const Cells on_grid = places_for(hand.piece, {});
    hold_over(hand, nearest(on_grid, hand.piece, pivot_, kAnyDistance).value_or(Cell{}));
  }
  return Response::Turned;
}

Response Controls::key(const Key& key, Commands& commands) {
  if (key.code == "Escape" && key.down && hand_) {
    let_go();
    return Response::PutBack;
  }
  if (key.down && rules_.is_combo() && (key.letter() == 'r' || key.code == "GamepadL1")) {
    return turn();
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
    return hand_ && hand_->slot == slot && may_turn(*slot) ? turn(*slot) : pick(*slot);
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
  if (!rules_.fits(slot)) {
    return Response::Refused;
  }
  while (places_of(slot).empty()) {
    turns_[slot] = (turns_[slot] + 1) % kQuarterTurns;
  }
  Hand hand{.slot = slot, .piece = piece_in(slot).value_or(Piece{})};
  hold_over(hand, nearest(places_of(slot), hand.piece, last_aim_, kAnyDistance).value_or(Cell{}));
  pivot_ = hand.centre;
  hand_ = hand;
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
  hold_over(*hand_, corner);
  pivot_ = last_aim_ = hand_->centre;
  return Response::Aimed;
}

void Controls::hold_over(Hand& hand, Cell corner) const {
  hand.cursor = corner;
  hand.centre = centre_of(hand.piece, corner);
  hand.target = places_of(hand.slot).has(corner) ? std::optional(corner) : std::nullopt;
}

}  // namespace quintet::tenten
