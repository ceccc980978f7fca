#include "games/tenten/view/shelf.hpp"

#include <algorithm>
#include <utility>

#include "games/tenten/view/block.hpp"
#include "games/tenten/view/tray.hpp"

namespace quintet::tenten {
namespace {

constexpr float kEntranceSeconds = 0.5F;
constexpr float kShakeSeconds = 0.5F;

/// High enough to clear the blocks on the grid.
constexpr float kCarryHeight = 0.72F;

/// The keys hold a piece squarely over its cells, where it would pass for a placed one. So its
/// blocks are this much smaller, and the ghost shows round each.
constexpr float kKeyedBlockSize = 0.68F;

/// From the middle of a plate to its corner, which no piece reaches.
constexpr float kBadgeOffset = kSlotSide / 2 - 0.36F;

}  // namespace

Shelf::Shelf(const Rules& rules) : rules_(rules) {
  for (int slot = 0; slot < kSlots; ++slot) {
    slots_[slot].dim.jump(fits(slot) ? 0 : 1);
  }
}

void Shelf::follow(const Controls& controls) {
  const std::optional<Hand>& hand = controls.hand();
  held_ = hand ? std::optional(hand->slot) : std::nullopt;
  for (int index = 0; index < kSlots; ++index) {
    Slot& slot = slots_[index];
    slot.lift.aim(held_ == index ? 1 : 0);
    slot.lit.aim(held_ == index || (controls.hovered() == index && fits(index)) ? 1 : 0);
    slot.dim.aim(fits(index) ? 0 : 1);
    const int turns = controls.turns_of(index);
    const int more = (turns - std::exchange(slot.turns, turns) + kQuarterTurns) % kQuarterTurns;
    slot.spin.jump(slot.spin.value() + static_cast<float>(more));
    slot.spin.aim(0);
  }
  if (hand) {
    Slot& slot = slots_[hand->slot];
    slot.keyed = hand->cursor.has_value();
    const auto move = slot.keyed && slot.lift.value() > 0 ? &Glide::aim : &Glide::jump;
    (slot.x.*move)(hand->centre.x);
    (slot.y.*move)(hand->centre.y);
  }
}

glm::vec2 Shelf::hand_over(int slot, const Layout& layout) {
  const glm::vec2 centre = centre_of(slot, layout);
  slots_[slot].lift.jump(0);
  slots_[slot].spin.jump(0);
  slots_[slot].turns = 0;
  return centre;
}

void Shelf::deal() {
  entrance_.start(kEntranceSeconds);
  for (int slot = 0; slot < kSlots; ++slot) {
    slots_[slot].dim.jump(0);
    slots_[slot].dim.aim(fits(slot) ? 0 : 1);
  }
}

void Shelf::shake() {
  shake_.start(kShakeSeconds);
}

void Shelf::advance(float seconds) {
  entrance_.advance(seconds);
  shake_.advance(seconds);
  for (Slot& slot : slots_) {
    for (Glide* glide : {&slot.lift, &slot.x, &slot.y, &slot.dim, &slot.lit, &slot.spin}) {
      glide->advance(seconds);
    }
  }
}

bool Shelf::running() const {
  return entrance_.running() || shake_.running() ||
         std::ranges::any_of(slots_, [](const Slot& slot) {
           return slot.lift.running() || slot.x.running() || slot.y.running() ||
                  slot.dim.running() || slot.lit.running() || slot.spin.running();
         });
}

glm::vec2 Shelf::centre_of(int slot, const Layout& layout) const {
  const Slot& motion = slots_[slot];
  const glm::vec2 home = layout.slot_centre(slot);
  return home + (glm::vec2(motion.x.value(), motion.y.value()) - home) * motion.lift.value();
}

float Shelf::arrival_of(int slot) const {
  const float starts = 0.18F * static_cast<float>(slot);
  return overshoot(phase(entrance_.progress(), starts, starts + 0.6F));
}

Pose Shelf::pose_of(int slot, const Piece& piece, const Layout& layout, bool calm) const {
  const Slot& motion = slots_[slot];
  const float lift = motion.lift.value();
  glm::vec2 centre = centre_of(slot, layout);
  if (!calm && (!held_ || held_ == slot)) {
    centre.x += 0.14F * wobble(shake_.progress(), 5);
  }
  const float arrived = arrival_of(slot);
  const float tilt = 0.5F * (1 - arrived) * (1 - lift) + kPi / 2 * motion.spin.value();
  const float resting_size = dock_scale(piece) * arrived * (1 + 0.06F * motion.lit.value());
  return {.position = {centre, kCarryHeight * lift},
          .scale = glm::vec3(std::lerp(resting_size, 1.F, lift)),
          .radians = {0, 0, calm ? 0 : tilt}};
}

void Shelf::draw(Frame& frame, const Look& look, const Layout& layout, bool calm) const {
  for (int slot = 0; slot < kSlots; ++slot) {
    const std::optional<Piece>& piece = rules_.dock()[slot];
    draw_plate(frame, look, layout.slot_centre(slot),
               piece ? look.colour_of(piece->family) : look.rim,
               piece ? slots_[slot].lit.value() : 0);
    if (piece && piece->turnable) {
      draw_turn_badge(frame, {.position = {layout.slot_centre(slot) + kBadgeOffset, 0},
                              .scale = glm::vec3(arrival_of(slot)),
                              .radians = {0, 0, calm ? 0 : 2 * kPi * slots_[slot].spin.value()}});
    }
  }
  for (int slot = 0; slot < kSlots; ++slot) {
    if (const std::optional<Piece> piece = rules_.piece_in(slot, slots_[slot].turns)) {
      const Slot& motion = slots_[slot];
      const float dim = motion.dim.value();
      const float block_size =
          motion.keyed ? std::lerp(1.F, kKeyedBlockSize, motion.lift.value()) : 1;
      draw_piece(frame, look, *piece, pose_of(slot, *piece, layout, calm),
                 dimmed(look, look.colour_of(piece->family), dim), 1 - 0.7F * dim, block_size,
                 look.slot.faded(0.5F * dim));
    }
  }
}

}  // namespace quintet::tenten
