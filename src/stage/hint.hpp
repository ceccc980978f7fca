#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include <glm/vec2.hpp>

#include "stage/frame.hpp"
#include "stage/motion.hpp"

// The one look of a hint in every game: gold lines with a dark edge, which pop in and then keep
// still. The edge lets them stand out from a light board, and from a yellow piece.
namespace quintet {

constexpr Colour kHintGold = rgb(0xffd23f);
constexpr Colour kHintEdge = rgb(0x5c3500);

/// The move that a view is suggesting, if any.
template <class Move>
class Hint {
 public:
  void show(const Move& move, float arrival_seconds = 0.28F) {
    move_ = move;
    arrival_.start(arrival_seconds);
  }

  void clear() { *this = {}; }
  void advance(float seconds) { arrival_.advance(seconds); }
  bool running() const { return arrival_.running(); }

  const std::optional<Move>& move() const { return move_; }
  float arrival() const { return arrival_.progress(); }

 private:
  std::optional<Move> move_;
  Tween arrival_;
};

/// Draws the marks of a hint in the plane z = 0.
class HintPen {
 public:
  /// The shapes that one `frame`, one `arrow` and one `dot` add.
  static constexpr int kFrameShapes = 3;
  static constexpr int kArrowShapes = 4;
  static constexpr int kDotShapes = 2;

  /// The most that `cells` adds: a wash and a stud for each, and four sides, all but the wash
  /// edged.
  static constexpr int shapes_for_cells(int count) { return 11 * count; }

  struct Style {
    /// A batch whose finish is `Finish::Shape`.
    int batch = 0;
    float line_width = 0.1F;

    /// See `Hint::arrival` and `Stage::calm`. Calm marks thicken where they stand.
    float arrival = 1;
    bool calm = false;
  };

  HintPen(Frame& frame, const Style& style);

  /// A glowing line round a rounded rectangle or a circle.
  void frame(glm::vec2 centre, glm::vec2 size, float corner) const;

  /// One line round a group of unit cells, given by their middles, with a stud in each.
  void cells(std::span<const glm::vec2> centres) const;

  /// One of the dots along a path.
  void dot(glm::vec2 centre) const;

  /// A chevron that points down at `tip`.
  void arrow(glm::vec2 tip, float width) const;

 private:
  /// Every edge goes under every line, so that lines join cleanly.
  enum class Coat : std::uint8_t { Edge, Gold };

  void line(Coat coat, glm::vec2 from, glm::vec2 to, float width) const;

  Frame& frame_;
  int batch_;
  float width_;
  float edge_;
  float scale_;
  Colour wash_;
};

}  // namespace quintet
