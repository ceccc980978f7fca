#include "arcade/flow/navigation.hpp"

#include <array>

#include "arcade/appearance.hpp"

namespace quintet {

int Navigation::theme(const Settings& settings) const {
  return tried_on.value_or(theme_index(game(), settings));
}

void Navigation::open(Sheet next) {
  // A pause may have found that another tab has finished the run.
  const bool needs_a_run = next == Sheet::ConfirmRestart || next == Sheet::Assist;
  sheet = needs_a_run && !visit->run().game ? Sheet::None : next;
  rebinding.reset();
  remark.clear();
  tried_on.reset();
  import.reset();
}

void Navigation::watch(const Replay& replay) {
  theatre = std::make_unique<Theatre>(replay, visit->fittings());
  open(Sheet::None);
}

void Navigation::watch_the_bot(std::uint64_t seed) {
  theatre = std::make_unique<Theatre>(visit->slot(), seed, visit->fittings());
}

void Navigation::ask_for(Aid wanted) {
  if (!visit || !visit->can_give(wanted)) {
    return;
  }
  if (visit->run().assisted) {
    visit->give(wanted);
  } else {
    pause();
    open(Sheet::Assist);
    aid = wanted;
  }
}

void Navigation::pause() const {
  if (theatre) {
    theatre->pause();
  } else if (visit) {
    visit->pause();
  }
}

void Navigation::back() {
  if (sheet != Sheet::None || !visit) {
    open(Sheet::None);
    return;
  }
  if (theatre) {
    theatre.reset();
    link.clear();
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
  if (theatre) {
    return "watching";
  }
  return visit ? kPhaseIds[static_cast<std::size_t>(visit->phase())] : "home";
}

std::string_view Navigation::screen_id() const {
  constexpr auto kSheetIds = std::to_array<std::string_view>(
      {"", "settings", "confirm", "standings", "help", "controls", "initials", "shop", "import",
       "assist", "statistics", "replays", "share", "share"});
  return sheet == Sheet::None ? base_id() : kSheetIds[static_cast<std::size_t>(sheet)];
}

}  // namespace quintet
