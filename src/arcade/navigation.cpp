#include "arcade/navigation.hpp"

#include <array>

namespace quintet {

void Navigation::back() {
  if (sheet != Sheet::None || !visit) {
    sheet = Sheet::None;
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
  constexpr std::array<std::string_view, 5> kSheetIds{"", "settings", "confirm", "standings",
                                                      "help"};
  return sheet == Sheet::None ? base_id() : kSheetIds[static_cast<std::size_t>(sheet)];
}

}  // namespace quintet
