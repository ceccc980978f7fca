#pragma once

#include "games/bubbles/rules/rules.hpp"
#include "games/bubbles/view/bubble.hpp"
#include "games/bubbles/view/layout.hpp"
#include "stage/motion.hpp"
#include "stage/scene.hpp"

namespace quintet::bubbles {

/// The hanging bubbles and their ceiling, as they sway, sink and swell into place. It keeps only
/// the motion; the board is handed in.
class Cluster {
 public:
  /// `top` is the height of the cabinet, and `drops` where its ceiling stands.
  Cluster(float top, int drops);

  /// The shot slides into its cell, and its neighbours give way and spring back.
  void jolt(const Event& shot);

  /// The ceiling grinds down, or winds back up.
  void move_ceiling(int drops);
  void tremble();

  /// A volley flies from the rack into `cells`, which takes `kVolleySeconds`.
  static constexpr float kVolleySeconds = 0.3F;
  void pelt(Cells cells);

  /// The bubbles swell into place, row by row, after `delay` (a share of the whole entrance).
  void enter(float delay, float seconds = kEntranceSeconds);
  bool entering() const { return entrance_.running(); }
  bool waiting_to_enter() const { return entering() && entrance_.progress() < entrance_delay_; }
  void finish_entering() { entrance_ = {}; }

  /// All but the bubbles that crossed the line turn grey.
  void mourn();

  void advance(float seconds);
  bool running() const;
  void draw(Frame& frame, const Stage& stage, const Board& board, bool alarm) const;
  void draw_bubbles(Frame& frame, const Stage& stage, const Board& board) const;

 private:
  static constexpr float kEntranceSeconds = 1.8F;

  Bubble in_volley(Bubble bubble, bool calm) const;
  glm::vec2 sway(Cell cell, glm::vec2 centre, bool calm) const;

  float top_;
  Glide drops_;
  Tween tremble_;
  Tween gloom_;

  Tween entrance_;
  float entrance_delay_ = 0;

  Tween volley_;
  Cells pelted_;

  /// The last shot: its cell, where it struck, and the way from that cell to there.
  Tween jolt_;
  Cell landed_ = 0;
  glm::vec2 impact_{0};
  glm::vec2 slip_{0};
};

}  // namespace quintet::bubbles
