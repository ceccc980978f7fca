#pragma once

#include <optional>

#include "stage/frame.hpp"
#include "stage/motion.hpp"

namespace quintet {

/// The moment of a new piece: it leaps up from where it was made, hangs large in a sunburst, and
/// leaves for where it belongs. The game draws the piece itself.
class Showcase {
 public:
  static constexpr float kSeconds = 1.7F;
  static constexpr int kShapes = 11;

  struct Route {
    glm::vec2 show{0};
    glm::vec2 home{0};

    /// How wide the piece is as it is shown.
    float size = 1;
  };

  struct Moment {
    glm::vec2 centre{0};
    float size = 0;

    /// From 0 to 1: how far it has come on its way up, and how fully the sun is out.
    float risen = 0;
    float shine = 0;
  };

  /// `piece` is whatever number the game knows it by.
  void start(int piece, glm::vec2 origin);

  void advance(float seconds) { tween_.advance(seconds); }
  bool running() const { return tween_.running(); }
  int piece() const { return piece_; }

  /// Nothing once it is over. On a calm stage it only swells and shrinks where it is shown.
  std::optional<Moment> moment(const Route& route, bool calm) const;

  /// The sunburst, for a piece one unit across at the origin of `parent`. A calm one keeps still.
  void draw_rays(Frame& frame, int batch, const glm::mat4& parent, Colour colour, bool calm) const;

 private:
  Tween tween_;
  int piece_ = 0;
  glm::vec2 origin_{0};
};

}  // namespace quintet
