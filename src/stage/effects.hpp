#pragma once

#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include "core/random.hpp"
#include "core/text.hpp"
#include "stage/font.hpp"
#include "stage/frame.hpp"
#include "stage/scene.hpp"

namespace quintet {

/// Bits thrown out from a point. Lengths are in board units.
struct Burst {
  glm::vec2 origin{0};
  Colour colour;
  int count = 14;
  float speed = 4;
  float size = 0.13F;
  float seconds = 0.7F;
  float gravity = 9;

  /// How far from the origin they may start.
  glm::vec2 spread{0.25F};

  /// Round and steady, instead of fluttering confetti.
  bool sparks = false;

  float delay_seconds = 0;
};

/// Sparks that fly one after another from one point to another.
struct Stream {
  glm::vec2 from{0};
  glm::vec2 to{0};
  Colour colour;
  int count = 12;

  /// Of the first spark. Those behind it are smaller and smaller.
  float size = 0.5F;
};

/// "+120", in the glyphs that pieces are numbered with.
inline Text gain_of(const std::string& number) {
  return Text::verbatim("+" + number);
}

/// Words that pop up, rise and fade: points won, or praise.
struct Caption {
  Text text;
  glm::vec2 origin{0};
  TextStyle style;
  float seconds = 0.9F;
  float rise = 0.6F;

  /// A new caption replaces the one on its channel, unless that is 0.
  int channel = 0;

  float delay_seconds = 0;
};

/// How a game announces things: in outlined words, centred across its board.
struct Voice {
  float middle = 0;
  float max_width = 1;
  Colour outline;
  float seconds = 1.2F;
  float rise = 0.6F;

  Caption headline(const Text& text, float y, float height, Colour colour, int channel,
                   float delay_seconds = 0) const;
};

/// Short-lived decoration over the board: confetti, rings and captions. It has its own random
/// generator, so it never disturbs a deal, and a fixed capacity, so it never allocates.
class Effects {
 public:
  static constexpr int kMostParticles = 320;
  static constexpr int kMostRings = 16;
  static constexpr int kMostCaptions = 10;

  /// The two batches to give to `draw`, with room for `more` of the game's own.
  static constexpr Batch shapes(int more = 0) {
    return {.capacity = kMostParticles + kMostRings + more, .overlay = true};
  }
  static constexpr Batch glyphs(int more = 0) {
    return {.finish = Finish::Glyph, .capacity = 40 * kMostCaptions + more, .overlay = true};
  }

  Effects();

  void burst(const Burst& burst);
  void stream(const Stream& stream);

  /// A ring that widens to `diameter` as it fades.
  void ring(glm::vec2 centre, float diameter, Colour colour);

  /// A caption with no text is dropped.
  void say(const Caption& caption);

  void advance(float seconds);
  bool running() const;

  /// A calm stage gets the captions alone.
  void draw(Frame& frame, const Stage& stage, int shape_batch, int glyph_batch) const;

 private:
  struct Life {
    float age = 0;  ///< Below 0 until its delay has passed.
    float seconds = 1;

    float progress() const { return age / seconds; }
  };

  struct Particle {
    Life life;
    glm::vec2 position{0};
    glm::vec2 velocity{0};
    Colour colour;
    float size = 0;
    float gravity = 0;
    float spin = 0;  ///< In radians a second. A spark has none.
  };

  struct Ring {
    Life life;
    glm::vec2 centre{0};
    float diameter = 0;
    Colour colour;
  };

  struct LiveCaption {
    Life life;
    Caption caption;
  };

  void draw_bits(Frame& frame, int shape_batch) const;

  Random random_{0};
  std::vector<Particle> particles_;
  std::vector<Ring> rings_;
  std::vector<LiveCaption> captions_;
};

}  // namespace quintet
