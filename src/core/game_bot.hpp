#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/command.hpp"
#include "core/random.hpp"
#include "core/terms.hpp"

namespace quintet {

enum class Skill : std::uint8_t { Random, Greedy, LookAhead, Casual };
constexpr std::array<std::string_view, 4> kSkillIds{"random", "greedy", "lookahead", "casual"};

/// Chooses a command that the rules will accept, in a game that is not over; in a real-time game it
/// may choose nothing, to let a tick pass. A bot sees what a player sees, never the deal to come.
/// `whim` is its own source of chance.
template <class Bot, class Rules>
concept GameBot =
    std::copyable<Bot> && requires(Bot bot, const Rules& rules, Skill skill, Random whim) {
      Bot(skill, whim);
      { bot.choose(rules) } -> std::convertible_to<std::optional<Command>>;
    };

/// A hint is what the bot would choose, unless that may be to wait or only the first step of a
/// move. Such a bot also gives advice: a whole move at once, as a command for its view to show.
template <class Bot, class Rules>
concept AdvisingBot = requires(Bot bot, const Rules& rules) {
  { bot.advise(rules) } -> std::same_as<Command>;
};

/// A bot that can play for a level's goals is told them before its first choice.
template <class Bot>
concept GoalSeekingBot = requires(Bot bot, const Objective& objective) { bot.aim_for(objective); };

}  // namespace quintet
