#pragma once

#include <array>
#include <span>
#include <string_view>

#include "stage/frame.hpp"

namespace quintet {

struct TextStyle {
  /// The height of a digit.
  float height = 1;

  /// Longer text shrinks to fit.
  float max_width = 1000;

  Colour colour;

  /// Drawn behind the letters and a little lower, unless it is clear.
  Colour outline = kBlack.faded(0);
};

/// Lays text out as quads from the glyph atlas. The host bakes the atlas to the measures here, and
/// reports how wide the font makes each glyph.
class Font {
 public:
  /// The atlas holds ASCII from the space to the underscore, in rows. Lower case becomes upper.
  static constexpr char kFirstGlyph = ' ';
  static constexpr int kAtlasColumns = 8;
  static constexpr int kGlyphCount = kAtlasColumns * kAtlasColumns;

  /// The side of a glyph's square cell, in digit heights. A digit stands in its middle.
  static constexpr float kCellSize = 1.8F;

  /// Until the host reports, every glyph is as wide as a typical digit.
  Font() { advances_.fill(0.8F); }

  /// In digit heights.
  void set_advance(int glyph, float advance) { advances_[glyph] = advance; }
  float width(std::string_view text) const;

  /// Adds `text`, centred on the origin of `parent`, to a batch whose finish is `Finish::Glyph`.
  void draw(Frame& frame, int batch, std::string_view text, const glm::mat4& parent,
            const TextStyle& style) const;

 private:
  std::array<float, kGlyphCount> advances_{};
};

}  // namespace quintet
