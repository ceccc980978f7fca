#pragma once

#include <cstdint>
#include <optional>

#include "games/blocks/rules/rules.hpp"
#include "stage/aiming_drag.hpp"
#include "stage/gestures.hpp"

namespace quintet::blocks {

/// The HUD's buttons are the power-ups, in their order, and then this.
constexpr int kGiveUpButton = static_cast<int>(kPowerups.size());

/// Reads the player's intent from gestures, keys and buttons. It knows nothing of animation.
class Controls {
 public:
  /// What came of an input.
  enum class Response : std::uint8_t {
    Ignored,
    Taken,
    Aimed,       ///< The aim moved to another column or block.
    Asked,       ///< Another press will give up.
    PickedUp,    ///< The hammer or the upgrade is now in hand.
    Refused,     ///< The rules would not allow it.
    NoUseToSwap  ///< The power-up would be wasted.
  };

  explicit Controls(const Rules& rules) : rules_(rules), column_(rules.position().played_column) {}

  Response gesture(const Gesture& gesture, Commands& commands);
  Response key(const Key& key, Commands& commands);
  Response press(int button, Commands& commands);

  /// Puts the tool down, and forgets the drag and any thought of giving up.
  void let_go();

  int column() const { return column_; }
  void set_column(int column) { column_ = column; }

  /// A drag is off the board, where letting go drops nothing.
  bool withdrawn() const { return drag_ && drag_->withdrawn(); }

  /// Aims at a move, unless the player is dragging, or has another tool in hand than it needs.
  void offer_aim(Command move);

  /// The hammer or the upgrade while it is being aimed, and the cell that it is over.
  std::optional<Powerup> tool() const { return tool_; }
  std::optional<Cell> target() const { return target_; }

  /// Give up stands beside the power-ups and cannot be undone, so it takes a second press.
  bool about_to_give_up() const { return about_to_give_up_; }

 private:
  Response aim_drop(const Gesture& gesture, Commands& commands);
  Response aim_tool(const Gesture& gesture, Commands& commands);
  Response shortcut(char letter, Commands& commands);
  Response give_up(bool confirmed, Commands& commands);
  Response step(int columns, int rows);
  Response confirm(Commands& commands);
  Response aim_at(int column);
  Response send(Command command, Commands& commands) const;

  const Rules& rules_;
  int column_;

  /// The drag that is aiming a drop, and where to go back to if it is called off.
  std::optional<AimingDrag> drag_;
  int column_before_drag_ = 0;

  std::optional<Powerup> tool_;
  std::optional<Cell> target_;
  bool about_to_give_up_ = false;
};

}  // namespace quintet::blocks
