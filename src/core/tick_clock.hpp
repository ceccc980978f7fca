#pragma once

namespace quintet {

/// Turns frames of any length into whole ticks, so that the display's rate never changes a game.
class TickClock {
 public:
  static constexpr int kTicksPerSecond = 60;

  /// A frame longer than this is a stall, and the rest of it is dropped rather than played unseen.
  /// A device that manages four frames a second still runs at full speed.
  static constexpr double kLongestFrameSeconds = 0.25;

  /// The number of ticks that fall due in a frame of `seconds`.
  int advance(double seconds);

  /// How far the present lies between the last tick and the next, from 0 to 1, for interpolation.
  float fraction() const;

 private:
  double ticks_owed_ = 0;
};

}  // namespace quintet
