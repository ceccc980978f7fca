#pragma once

#include <cstdint>
#include <vector>

#include "games/bubbles/rules/rules.hpp"
#include "stage/effects.hpp"
#include "stage/scene.hpp"

namespace quintet::bubbles {

/// Bubbles that the rules have taken off the board, until they have burst or fallen out of sight.
class Debris {
 public:
  /// The time from one ring of pops to the next.
  static constexpr float kRippleSeconds = 0.055F;

  explicit Debris(Effects& effects);

  /// The popped bubbles burst in rings, outward from the shot, the orphans drop, and the captives
  /// fly away. Returns the number of rings.
  int scatter(const Event& shot);

  void advance(float seconds);
  bool running() const { return !pieces_.empty(); }
  void draw(Frame& frame, const Stage& stage) const;

 private:
  enum class Fate : std::uint8_t { Pops, Falls, Flies };

  struct Piece {
    Hue hue = Hue::Red;
    bool frozen = false;
    bool anchor = false;
    Fate fate = Fate::Falls;
    glm::vec2 start{0};

    /// Below 0 it still hangs in its place.
    float age = 0;

    glm::vec2 velocity{0};
    float depth = 0;

    glm::vec2 place() const;
    bool gone() const;
  };

  void drop(const Event& shot);
  void add(const Piece& piece);

  Effects& effects_;
  Random random_{0};
  std::vector<Piece> pieces_;
};

}  // namespace quintet::bubbles
