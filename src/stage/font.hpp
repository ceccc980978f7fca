#pragma once

#include <array>
#include <span>
#include <string_view>

#include "core/text.hpp"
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

/// Lays text out as quads from the atlas. The host paints the atlas to the measures here, and
/// reports how wide the font makes each glyph and each phrase.
class Font {
 public:
  /// The atlas is a grid of square cells. These glyphs have one each, and the point is painted as
  /// the language's own decimal mark. In the rows beneath them, each phrase has several.
  static constexpr std::string_view kGlyphs = "0123456789+-.!KMBTQI";
  static constexpr int kAtlasColumns = 12;
  static constexpr int kGlyphRows = 2;
  static constexpr int kPhraseColumns = 6;

  /// The side of a cell, in digit heights. A digit stands in its middle. A phrase is painted
  /// smaller, to leave room for accents, and smaller still if it would not fit.
  static constexpr float kCellSize = 1.8F;
  static constexpr float kPhraseCellSize = 2.1F;
  /// Of a phrase's two ends together, in digit heights.
  static constexpr float kPhraseMargin = 0.8F;

  /// Until the host reports, every glyph is as wide as a typical digit.
  Font() { advances_.fill(0.8F); }

  /// In digit heights.
  void set_advance(int glyph, float advance) { advances_[glyph] = advance; }

  /// These add to a batch whose finish is `Finish::Glyph`, centred on the origin of `parent`.
  /// A number is made of `kGlyphs`, and so is verbatim text.
  void draw_number(Frame& frame, int batch, std::string_view number, const glm::mat4& parent,
                   const TextStyle& style) const;
  void draw(Frame& frame, int batch, const Text& text, const glm::mat4& parent,
            const TextStyle& style) const;

 private:
  std::array<float, kGlyphs.size()> advances_{};
};

}  // namespace quintet
