#pragma once

#include <array>

#include "games/tenten/view/controls.hpp"
#include "games/tenten/view/look.hpp"
#include "stage/motion.hpp"

namespace quintet::tenten {

/// The dock as it is seen: three pieces, on the way to the hand and back.
class Shelf {
 public:
  explicit Shelf(const Rules& rules);

  /// Takes note of where the controls have things. Call it after any input or move.
  void follow(const Controls& controls);

  /// The middle of the piece in `slot`, which has just been placed, as it was last seen.
  glm::vec2 hand_over(int slot, const Layout& layout);

  /// Three new pieces pop up, one after another.
  void deal();

  /// The piece in hand, or else every piece, shakes its head.
  void shake();

  void advance(float seconds);
  bool running() const;
  void draw(Frame& frame, const Look& look, const Layout& layout, bool calm) const;

 private:
  static constexpr float kLiftHalfLifeSeconds = 0.035F;
  static constexpr float kStepHalfLifeSeconds = 0.02F;
  static constexpr float kFadeHalfLifeSeconds = 0.06F;

  struct Slot {
    /// From 0 in the dock to 1 in the hand. Only this eases, so a held piece never lags a finger.
    Glide lift{0, kLiftHalfLifeSeconds};

    /// Where the hand has it, or last had it.
    Glide x{0, kStepHalfLifeSeconds};
    Glide y{0, kStepHalfLifeSeconds};

    /// It trails `x`, and the piece swings by the difference.
    Glide trail{0, kFadeHalfLifeSeconds};

    /// A hop, as it is picked up or comes back.
    Tween hop;

    Glide dim{0, kFadeHalfLifeSeconds};
    Glide lit{0, kFadeHalfLifeSeconds};

    /// Its quarter turns, and how many of them it has yet to be seen to make.
    int turns = 0;
    Glide spin{0, kLiftHalfLifeSeconds};

    /// Whether it was the keys that last held it.
    bool keyed = false;
  };

  bool fits(int slot) const { return rules_.fits(slot); }
  float arrival_of(int slot) const;
  glm::vec2 centre_of(int slot, const Layout& layout) const;
  Pose pose_of(int slot, const Piece& piece, const Layout& layout, bool calm) const;

  const Rules& rules_;
  std::array<Slot, kSlots> slots_;
  std::optional<int> held_;
  Tween entrance_;
  Tween shake_;
};

}  // namespace quintet::tenten
