#include "arcade/navigation.hpp"

#include <array>

#include "arcade/appearance.hpp"

namespace quintet {

int Navigation::theme(const Settings& settings) const {
  return tried_on.value_or(theme_index(game(), settings));
}

void Navigation::open(Sheet next) {
  sheet = next;
  rebinding.reset();
  remark.clear();
  tried_on.reset();
}

void Navigation::back() {
  if (sheet != Sheet::None || !visit) {
    open(Sheet::None);
    return;
  }
  switch (visit->phase()) {
    case Phase::Start:
      wants_home = true;
      break;
    case Phase::Ready:
    case Phase::Playing:
      visit->pause();
      break;
    case Phase::Paused:
    case Phase::Results:
      visit->show_start();
      break;
    case Phase::Ending:
      break;
  }
}

std::string_view Navigation::base_id() const {
  return visit ? kPhaseIds[static_cast<std::size_t>(visit->phase())] : "home";
}

std::string_view Navigation::screen_id() const {
  constexpr std::array<std::string_view, 8> kSheetIds{"",     "settings", "confirm",  "standings",
                                                      "help", "controls", "initials", "shop"};
  return sheet == Sheet::None ? base_id() : kSheetIds[static_cast<std::size_t>(sheet)];
}

}  // namespace quintet
