#include "arcade/choices.hpp"

#include <algorithm>

#include "arcade/appearance.hpp"

namespace quintet {

Options options_for(const GameInfo& game, const Settings& settings) {
  const GameSettings& chosen = settings.of(game.id);
  Options options{.theme = theme_index(&game, settings)};
  for (const OptionInfo& option : game.options.options) {
    const auto found = chosen.options.find(option.id);
    const int value = found == chosen.options.end() ? option.usual : found->second;
    options.values.push_back(std::clamp(value, option.lowest, option.highest));
  }
  return options;
}

}  // namespace quintet
