#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/tick_clock.hpp"
#include "game/options.hpp"
#include "games/tetra/rules/rules.hpp"
#include "games/tetra/rules/tuning.hpp"

namespace quintet::tetra {

/// Indices into `kOptions`.
enum Option : std::uint8_t {
  Level,
  Projection,
  Previews,
  Buttons,
  RepeatDelay,
  RepeatRate,
  FastDrop
};

constexpr float kTickMilliseconds = 1000.F / TickClock::kTicksPerSecond;

constexpr std::array kOptions{
    OptionInfo{.id = "level",
               .label = "Level",
               .lowest = kPracticeLevel,
               .highest = kHighestStartingLevel,
               .first_mode_only = true},
    OptionInfo{.id = "projection", .label = "Show Projection", .usual = 1},
    OptionInfo{.id = "next",
               .label = "Next pieces",
               .lowest = 1,
               .highest = Rules::kMostPreviews,
               .usual = 3},
    OptionInfo{.id = "buttons", .label = "On-screen buttons"},
    OptionInfo{.id = "delay",
               .label = "Repeat delay",
               .lowest = 1,
               .highest = 20,
               .usual = 10,
               .step = kTickMilliseconds,
               .unit = " ms"},
    // At 0 a held piece goes straight to the wall.
    OptionInfo{.id = "rate",
               .label = "Repeat every",
               .highest = 10,
               .usual = 2,
               .step = kTickMilliseconds,
               .unit = " ms"},
    OptionInfo{.id = "fast",
               .label = "Fast drop speed",
               .lowest = 2,
               .highest = 60,
               .usual = 20,
               .unit = "×"},
};

/// The options' values.
using Choices = std::array<int, kOptions.size()>;

constexpr Choices kUsualChoices = [] {
  Choices choices{};
  std::ranges::transform(kOptions, choices.begin(), &OptionInfo::usual);
  return choices;
}();

constexpr ActionInfo action(std::string_view id, std::string_view label, std::string_view code,
                            std::string_view second_code = "") {
  return {.id = id, .label = label, .layouts = {{{code, second_code}, {code, second_code}}}};
}

constexpr std::array kActions{
    action("left", "Move left", "ArrowLeft"),
    action("right", "Move right", "ArrowRight"),
    action("down", "Fast drop", "ArrowDown"),
    ActionInfo{.id = "hard", .label = "Hard drop", .layouts = {{{"ArrowUp"}, {"Space"}}}},
    ActionInfo{.id = "cw", .label = "Rotate right", .layouts = {{{"KeyZ"}, {"ArrowUp", "KeyX"}}}},
    ActionInfo{.id = "ccw", .label = "Rotate left", .layouts = {{{"KeyX"}, {"KeyZ"}}}},
    action("hold", "Hold", "KeyC", "Shift"),
    ActionInfo{.id = "pause", .label = "Pause", .layouts = {{{"Space"}, {"KeyP"}}}},
    action("back", "Back", "Escape"),
    action("retry", "Retry at once", "KeyR"),
    action("pan-left", "Pan left", "KeyJ"),
    action("pan-right", "Pan right", "KeyL"),
    action("pan-up", "Pan up", "KeyI"),
    action("pan-down", "Pan down", "KeyK"),
    action("pan-reset", "Reset view", "KeyV"),
};

constexpr std::array<std::string_view, 6> kStartRows{"level", "controls", "projection",
                                                     "mode",  "next",     "quit"};

constexpr OptionsInfo kOptionsInfo{.options = kOptions,
                                   .actions = kActions,
                                   .layout_names = {"Up drops", "Space drops"},
                                   .start_rows = kStartRows};

}  // namespace quintet::tetra
