#include "arcade/flow/modes.hpp"

#include <algorithm>

namespace quintet {

int opening_mode(const GameEntry& game, Profile& profile) {
  const int count = static_cast<int>(game.modes.size());
  const auto last =
      std::ranges::find(game.modes, profile.settings().of(game.info.id).mode, &ModeInfo::id);
  const int chosen = last == game.modes.end() ? 0 : static_cast<int>(last - game.modes.begin());
  for (int step = 0; step < count; ++step) {
    if (const int mode = (chosen + step) % count; profile.load_run({&game, mode}).game) {
      return mode;
    }
  }
  return Slot{&game, chosen}.is_short() ? 0 : chosen;
}

void remember_mode(Slot slot, Profile& profile) {
  const GameInfo& game = slot.info();
  const std::string_view mode = slot.mode_info().id;
  const std::string& last = profile.settings().of(game.id).mode;
  if (mode != (last.empty() ? game.modes.front().id : last)) {
    profile.change_settings([&](Settings& settings) { settings.change(game.id).mode = mode; });
  }
}

}  // namespace quintet
