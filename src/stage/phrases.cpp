#include "stage/phrases.hpp"

#include <algorithm>

namespace quintet {

std::optional<int> Phrases::place_of(const Text& text) {
  auto* found = std::ranges::find(places_, text, &Phrase::text);
  if (found == places_.end()) {
    found = std::ranges::min_element(places_, {}, &Phrase::last_drawn);
    if (found->last_drawn == picture_) {
      return std::nullopt;
    }
    *found = {.text = text};
  }
  found->last_drawn = picture_;
  return static_cast<int>(found - places_.begin());
}

std::optional<int> Phrases::take_unpainted() {
  for (int place = 0; place < kPlaces; ++place) {
    if (Phrase& phrase = places_[place]; !phrase.text.empty() && !phrase.asked_for) {
      phrase.asked_for = true;
      return place;
    }
  }
  return std::nullopt;
}

}  // namespace quintet
