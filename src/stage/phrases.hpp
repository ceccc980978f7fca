#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/text.hpp"

namespace quintet {

/// The words on a board. The host words each one and paints it whole into a place in the atlas, so
/// that any script is shaped as it should be. The one that was drawn longest ago makes way.
class Phrases {
 public:
  static constexpr int kPlaces = 14;

  struct Phrase {
    Text text;

    /// In digit heights. It is 0, and nothing is seen, until the host has painted it.
    float width = 0;
    bool asked_for = false;
    std::int64_t last_drawn = 0;
  };

  void begin_picture() { ++picture_; }

  /// Nothing if this picture is using every place.
  std::optional<int> place_of(const Text& text);
  const Phrase& at(int place) const { return places_[place]; }

  /// A place that the host has yet to be asked to paint.
  std::optional<int> take_unpainted();
  void set_width(int place, float width) { places_[place].width = width; }

 private:
  std::array<Phrase, kPlaces> places_{};
  std::int64_t picture_ = 1;
};

}  // namespace quintet
