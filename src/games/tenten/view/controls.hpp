#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/tenten/rules/rules.hpp"
#include "games/tenten/view/layout.hpp"
#include "stage/gestures.hpp"

namespace quintet::tenten {

/// A piece that the player has picked up.
struct Hand {
  int slot = 0;

  /// As it is turned.
  Piece piece;

  /// The middle of the piece's box.
  glm::vec2 centre{0};

  /// Where it would go if it were let go now. It is always a place that the rules allow.
  std::optional<Cell> target;

  /// The corner that the keys have moved it to, allowed or not. A dragged piece has none.
  std::optional<Cell> cursor;
};

/// A piece of the dock after some quarter turns, and a place where it fits.
struct Move {
  int slot = 0;
  int turns = 0;
  Piece piece;
  Cell corner;
};

/// Reads the player's intent from gestures and keys. It knows nothing of animation.
class Controls {
 public:
  /// What came of an input.
  enum class Response : std::uint8_t {
    Ignored,
    Taken,
    PickedUp,
    Aimed,    ///< The piece has a new target, or the keys moved it.
    Turned,   ///< A piece has had a quarter turn, in the hand or in the dock.
    PutBack,  ///< The piece goes back to the dock.
    Refused,  ///< The keys asked for a piece or a place that is not to be had.
  };

  /// How far from a place a piece may be let go and still snap to it, in cells.
  static constexpr float kReach = 1.1F;

  explicit Controls(const Rules& rules) : rules_(rules) {}

  Response gesture(const Gesture& gesture, const Layout& layout, Commands& commands);
  Response key(const Key& key, Commands& commands);

  /// Turns the piece in hand; or else the one under the mouse, or the first that may be turned.
  Response turn();

  /// Lets a held arrow key repeat.
  Response advance(float seconds);
  bool repeating() const { return repeat_.has_value(); }

  /// Puts the piece back, and forgets the drag and the keys.
  void let_go();

  /// The piece in `slot` has been placed, so the next one there starts as it is dealt.
  void forget_turns(int slot) { turns_[slot] = 0; }

  /// Turns the piece to suit. The keys will pick it first, and hold it over this place. If they
  /// already hold a piece, they do so now.
  void offer_aim(const Move& move);

  const std::optional<Hand>& hand() const { return hand_; }

  /// The quarter turns that a piece has been given. The rules hear of them only as it is placed.
  int turns_of(int slot) const { return turns_[slot]; }

  /// The slot under a mouse that is holding nothing.
  std::optional<int> hovered() const { return hovered_; }

 private:
  struct Grip {
    glm::vec2 pressed_at{0};

    /// From the pointer to the middle of the piece, but for a finger's gap.
    glm::vec2 offset{0};

    /// The pointer, with a finger's gap, and whether letting go there would put the piece back.
    glm::vec2 anchor{0};
    bool over_dock = true;

    bool touch = false;
    bool dragged = false;
    bool turned = false;
  };

  struct Repeat {
    Cell step;
    float seconds_left = 0;
  };

  Response grab(const Gesture& gesture, const Layout& layout);
  Response carry(const Gesture& gesture, const Layout& layout);
  void follow_grip(Hand& hand, const Grip& grip) const;
  Response release(Commands& commands);

  std::optional<Piece> piece_in(int slot) const { return rules_.piece_in(slot, turns_[slot]); }
  Cells places_of(int slot) const { return rules_.places(slot, turns_[slot]); }
  bool may_turn(int slot) const;
  Response turn(int slot);

  Response pick(int slot);
  Response pick_any();
  Response arrow(Cell step, bool down);
  Response move_cursor(Cell step);
  void hold_over(Hand& hand, Cell corner) const;

  const Rules& rules_;
  std::optional<Hand> hand_;
  std::optional<Grip> grip_;
  std::optional<Repeat> repeat_;
  std::optional<int> hovered_;

  /// Where the keys last had a piece. The next one starts near it.
  glm::vec2 last_aim_{0};

  /// What a piece in the keys turns about, so that four turns bring it back.
  glm::vec2 pivot_{0};

  std::array<int, kSlots> turns_{};

  /// The slot that the keys try first.
  int first_slot_ = 0;
};

}  // namespace quintet::tenten
