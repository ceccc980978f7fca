#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <glm/vec2.hpp>

#include "stage/camera.hpp"

namespace quintet {

/// A browser's pointer event, in CSS pixels.
struct Pointer {
  enum class Action : std::uint8_t { Down, Move, Up, Cancel, Leave };

  Action action = Action::Move;
  int id = 0;
  bool touch = false;
  glm::vec2 pixel{0};

  /// When it happened, on a clock of the browser's.
  double seconds = 0;
};

/// A tap lasts less than this, and its fingertip may roll this far on the glass.
constexpr double kLongestTapSeconds = 0.6;
constexpr float kTapRollPixels = 18;

/// What the one pointer that counts is doing, in board units.
/// Every Press ends in exactly one Release or Cancel, with only Drags between.
struct Gesture {
  enum class Phase : std::uint8_t {
    Hover,  ///< A mouse moved with no button down.
    Leave,  ///< The mouse went away.
    Press,
    Drag,
    Release,
    Cancel,  ///< The drag was taken from us. Nothing may be placed, dropped or fired.
  };

  Phase phase = Phase::Hover;
  glm::vec2 point{0};
  bool touch = false;
  double seconds = 0;

  /// `kTapRollPixels` in board units, or 0 for a mouse.
  float tap_roll = 0;
};

/// A key going down or coming up. The system's key repeat never gets here.
struct Key {
  /// The key's place on the keyboard, such as "ArrowLeft" or "Digit1".
  std::string_view code;

  /// What its cap says, in lower case.
  std::string_view label;

  bool down = true;

  /// For a gamepad's button: whose it is if two people are playing.
  int side = 0;

  /// Space, or either Enter.
  bool confirms() const { return code == "Space" || code.ends_with("Enter"); }

  /// For a shortcut that stands for a word: the Latin letter on the cap, in lower case. A key of
  /// another alphabet gives the one that QWERTY has in its place, and any other key 0.
  char letter() const;

  /// Which of `count` things a digit key picks, from 0 for the key 1. It goes by the key's place,
  /// so that it needs no Shift on AZERTY.
  std::optional<int> numbered(int count) const;
};

/// Reads gestures from pointer events. The first finger down keeps the drag until it lifts.
class Gestures {
 public:
  std::optional<Gesture> read(const Pointer& pointer, const Camera& camera);

  /// Ends the drag, if there is one. Its finger is ignored until it lands again.
  std::optional<Gesture> cancel();

  bool dragging() const { return owner_.has_value(); }

  /// Another pointer than this has the drag.
  bool ignores(const Pointer& pointer) const { return owner_ && *owner_ != pointer.id; }

 private:
  std::optional<int> owner_;
};

/// Reads the taps of a finger that lands while another has the drag.
class SecondFinger {
 public:
  /// Returns whether the event ends such a tap. The drag need not have lasted until then.
  bool taps(const Pointer& pointer, const Gestures& gestures);

 private:
  /// Kept for as long as the touch may yet be a tap.
  std::optional<Pointer> landing_;
};

}  // namespace quintet
