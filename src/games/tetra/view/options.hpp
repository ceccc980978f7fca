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
  Mirrored,
  RepeatDelay,
  RepeatRate,
  FastDrop,
  InstantDrop,
  HeldKeys
};

constexpr float kTickMilliseconds = 1000.F / TickClock::kTicksPerSecond;

constexpr std::array kOptions{
    OptionInfo{.id = "level",
               .label = "tetra.level",
               .lowest = kPracticeLevel,
               .highest = kHighestStartingLevel,
               .first_mode_only = true},
    OptionInfo{.id = "projection", .label = "tetra.projection", .usual = 1},
    OptionInfo{.id = "next",
               .label = "tetra.next-pieces",
               .lowest = 1,
               .highest = Rules::kMostPreviews,
               .usual = 3},
    OptionInfo{.id = "buttons", .label = "tetra.buttons"},
    OptionInfo{.id = "mirrored", .label = "tetra.mirrored"},
    OptionInfo{.id = "delay",
               .label = "tetra.repeat-delay",
               .lowest = 1,
               .highest = 20,
               .usual = 10,
               .step = kTickMilliseconds,
               .unit = "tetra.milliseconds"},
    // At 0 a held piece goes straight to the wall.
    OptionInfo{.id = "rate",
               .label = "tetra.repeat-rate",
               .highest = 10,
               .usual = 2,
               .step = kTickMilliseconds,
               .unit = "tetra.milliseconds"},
    OptionInfo{.id = "fast",
               .label = "tetra.fast-speed",
               .lowest = 2,
               .highest = 60,
               .usual = 20,
               .unit = "tetra.times"},
    OptionInfo{.id = "instant", .label = "tetra.instant-drop"},
    // Off unless asked for: a piece enters so soon that a slow finger would turn the next one too.
    OptionInfo{.id = "held", .label = "tetra.held-keys"},
};

/// The options' values.
using Choices = std::array<int, kOptions.size()>;

constexpr Choices kUsualChoices = [] {
  Choices choices{};
  std::ranges::transform(kOptions, choices.begin(), &OptionInfo::usual);
  return choices;
}();

constexpr ActionInfo action(std::string_view id, TextId label, std::string_view code,
                            std::string_view second_code = "") {
  return {.id = id, .label = label, .layouts = {{{code, second_code}, {code, second_code}}}};
}

constexpr std::array kActions{
    action("left", "tetra.move-left", "ArrowLeft"),
    action("right", "tetra.move-right", "ArrowRight"),
    action("down", "tetra.fast-drop", "ArrowDown"),
    ActionInfo{.id = "hard", .label = "tetra.hard-drop", .layouts = {{{"ArrowUp"}, {"Space"}}}},
    ActionInfo{
        .id = "cw", .label = "tetra.rotate-right", .layouts = {{{"KeyZ"}, {"ArrowUp", "KeyX"}}}},
    ActionInfo{.id = "ccw", .label = "tetra.rotate-left", .layouts = {{{"KeyX"}, {"KeyZ"}}}},
    action("half", "tetra.half-turn", "KeyA"),
    action("hold", "tetra.hold", "KeyC", "Shift"),
    ActionInfo{.id = "pause", .label = "action.pause", .layouts = {{{"Space"}, {"KeyP"}}}},
    action("back", "menu.back", "Escape"),
    action("retry", "tetra.retry-at-once", "KeyR"),
    action("pan-left", "tetra.pan-left", "KeyJ"),
    action("pan-right", "tetra.pan-right", "KeyL"),
    action("pan-up", "tetra.pan-up", "KeyI"),
    action("pan-down", "tetra.pan-down", "KeyK"),
    action("pan-reset", "tetra.pan-reset", "KeyV"),
};

constexpr std::array<std::string_view, 6> kStartRows{"level", "controls", "projection",
                                                     "mode",  "next",     "quit"};

constexpr OptionsInfo kOptionsInfo{.options = kOptions,
                                   .actions = kActions,
                                   .layout_names = {"tetra.up-drops", "tetra.space-drops"},
                                   .start_rows = kStartRows};

}  // namespace quintet::tetra
