#include "games/tenten/view/shelf.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/common.hpp>

#include "games/tenten/view/block.hpp"
#include "games/tenten/view/tray.hpp"

namespace quintet::tenten {
namespace {

constexpr float kEntranceSeconds = 0.5F;
constexpr float kShakeSeconds = 0.5F;
constexpr float kHopSeconds = 0.38F;

/// High enough to clear the blocks on the grid.
constexpr float kCarryHeight = kBlockDepth + 0.15F;

/// The keys hold a piece squarely over its cells, where it would pass for a placed one. So its
/// blocks are this much smaller, and the ghost shows round each.
constexpr float kKeyedBlockSize = 0.68F;

/// From the middle of a piece in the dock to its turning badge, just off its upper right corner.
glm::vec2 badge_offset(const Piece& piece) {
  const glm::vec2 corner = glm::vec2(piece.width, piece.height) * dock_scale(piece) / 2.F;
  return glm::min(corner + glm::vec2(0.3F, 0.15F), kSlotSide / 2 - 0.15F);
}

}  // namespace

Shelf::Shelf(const Rules& rules) : rules_(rules) {
  for (int slot = 0; slot < kSlots; ++slot) {
    slots_[slot].dim.jump(fits(slot) ? 0 : 1);
  }
}

void Shelf::follow(const Controls& controls) {
  const std::optional<Hand>& hand = controls.hand();
  const std::optional<int> was_held =
      std::exchange(held_, hand ? std::optional(hand->slot) : std::nullopt);
  if (const std::optional<int> moved = held_ ? held_ : was_held; moved && held_ != was_held) {
    slots_[*moved].hop.start(kHopSeconds);
  }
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
    (slot.trail.*(held_ == was_held ? &Glide::aim : &Glide::jump))(hand->centre.x);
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
    slot.hop.advance(seconds);
    for (Glide* glide :
         {&slot.lift, &slot.x, &slot.y, &slot.trail, &slot.dim, &slot.lit, &slot.spin}) {
      glide->advance(seconds);
    }
  }
}

bool Shelf::running() const {
  return entrance_.running() || shake_.running() ||
         std::ranges::any_of(slots_, [](const Slot& slot) {
           return slot.lift.running() || slot.x.running() || slot.y.running() ||
                  slot.trail.running() || slot.hop.running() || slot.dim.running() ||
                  slot.lit.running() || slot.spin.running();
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
  const float swing = 0.2F * std::tanh(0.6F * (motion.trail.value() - motion.x.value()));
  const float tilt = std::lerp(0.5F * (1 - arrived), swing, lift) + kPi / 2 * motion.spin.value();
  const float hop = calm ? 0 : 0.14F * wobble(motion.hop.progress());
  const float resting_size = dock_scale(piece) * arrived * (1 + 0.06F * motion.lit.value());
  return {.position = {centre, kCarryHeight * lift},
          .scale = glm::vec3(std::lerp(resting_size, 1.F, lift) * (1 + hop)),
          .radians = {0, 0, calm ? 0 : tilt}};
}

void Shelf::draw(Frame& frame, const Look& look, const Layout& layout, bool calm) const {
  draw_shelf(frame, look, layout.slot_centre(0), layout.slot_centre(kSlots - 1));
  for (int slot = 0; slot < kSlots; ++slot) {
    const std::optional<Piece> piece = rules_.piece_in(slot, slots_[slot].turns);
    if (!piece) {
      continue;
    }
    const Slot& motion = slots_[slot];
    if (const float lit = motion.lit.value(); lit > 0) {
      draw_slot_light(frame, layout.slot_centre(slot),
                      mix(look.tray, look.colour_of(piece->family), 0.2F).faded(lit));
    }
    if (piece->turnable) {
      draw_turn_badge(frame, {.position = {layout.slot_centre(slot) + badge_offset(*piece), 0},
                              .scale = glm::vec3(0.85F * arrival_of(slot)),
                              .radians = {0, 0, calm ? 0 : 2 * kPi * motion.spin.value()}});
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
