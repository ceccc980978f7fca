#pragma once

#include <array>

#include "games/tenten/rules/rules.hpp"
#include "games/tenten/view/look.hpp"
#include "stage/motion.hpp"

namespace quintet::tenten {

/// The tray and the blocks on it. It always draws the board as it really is, and adds what is still
/// arriving or leaving, so the next move never has to wait.
class Grid {
 public:
  /// What marks the blocks out this frame.
  struct Mood {
    /// Those that the piece in hand would clear, and how brightly they show it, from 0 to 1.
    Cells doomed;
    float glow = 0;

    /// How far the end of the game has spread down the grid, from 0 to 1.
    float gloom = 0;

    /// See `Stage::calm`. Blocks then land without a bounce, and leave without a flash or a spin.
    bool calm = false;
  };

  /// The piece settles in from `from`, the middle of its box, and a wave sets out along its lines.
  void show(const Event& placed, glm::vec2 from);

  /// Each cleared block throws its particles into `effects` as the wave reaches it.
  void advance(float seconds, const Look& look, Effects& effects);
  bool running() const { return landing_.running() || !leaving_.empty(); }

  void draw(Frame& frame, const Look& look, const Board& board, const Mood& mood) const;

 private:
  struct Leaver {
    Family family = Family::Other;

    /// Negative until the wave reaches it.
    float age_seconds = 0;
    int particles = 0;
  };

  Pose pose_at(Cell cell, bool calm) const;
  void draw_leaver(Frame& frame, const Look& look, Cell cell, bool calm) const;

  Cells landed_;
  glm::vec2 landed_from_{0};
  Tween landing_;

  Cells leaving_;
  std::array<Leaver, kCellCount> leavers_{};
};

}  // namespace quintet::tenten
