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

    /// The crates that it would crack, and the cells on which more are to land.
    Cells cracking;
    Cells marks;

    /// How far the end of the game has spread down the grid, from 0 to 1.
    float gloom = 0;

    /// See `Stage::calm`. Blocks then land without a bounce, and leave without a flash or a spin.
    bool calm = false;
  };

  /// From a deal until its crates touch down.
  static constexpr float kCratesLandSeconds = 0.5F;

  /// From a placement until its wave, or its blast, comes to a cell.
  static float seconds_to_reach(const Event& placed, Cell cell);

  /// The piece settles in from `from`, the middle of its box, and a wave sets out along its lines.
  void show(const Event& placed, glm::vec2 from);

  /// These crates fall onto their marks, and the next marks fade in.
  void drop(Cells crates);

  /// Each cleared block throws its particles into `effects` as the wave reaches it.
  void advance(float seconds, const Look& look, Effects& effects);
  bool running() const;

  void draw(Frame& frame, const Look& look, const Board& board, const Mood& mood) const;

 private:
  struct Leaver {
    Family family = Family::Other;
    Special special = Special::None;

    /// Negative until the wave reaches it.
    float age_seconds = 0;
    int particles = 0;
  };

  Pose pose_at(Cell cell, bool calm) const;
  void draw_standing(Frame& frame, const Look& look, const Board& board, Cell cell,
                     const Mood& mood) const;
  void draw_leaver(Frame& frame, const Look& look, Cell cell, bool calm) const;
  void draw_flames(Frame& frame) const;
  void draw_beams(Frame& frame, Colour colour) const;

  Cells landed_;
  glm::vec2 landed_from_{0};
  Tween landing_;

  /// A ripple runs out from the last piece's middle, and light along the lines that it cleared.
  glm::vec2 epicentre_{0};
  Family family_ = Family::Other;
  Cells cleared_;
  Tween ripple_;

  Cells leaving_;
  std::array<Leaver, kCellCount> leavers_{};

  /// Crates that the wave cracks, and cells that a blast lights. Both keep time in `leavers_`.
  Cells dented_;
  Cells burning_;

  Cells dropped_;
  Tween drop_;
};

}  // namespace quintet::tenten
