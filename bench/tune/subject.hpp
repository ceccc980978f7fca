#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/game_bot.hpp"
#include "core/game_rules.hpp"
#include "tune/cross_entropy.hpp"

// What a game tells the tool, and what helps it to say so in a few lines.
namespace quintet::tune {

/// A game's weights as a list of numbers, and how to judge such a list.
struct Training {
  std::vector<std::string_view> names;
  Point start;
  Fitness fitness;
};

/// How one game went.
struct Result {
  bool met_target = false;
  std::int64_t moves = 0;

  /// For a target that is a median score, and no count of games.
  std::int64_t score = 0;

  /// For a target that also asks for a share of something: how many counted, and of how many.
  std::int64_t part = 0;
  std::int64_t whole = 0;
};

struct Subject {
  std::string_view id;

  /// What a game must do to count, and what `Result::part` counts, if anything.
  std::string_view target;
  std::string_view share;

  /// Plays the same game as `./run cli bot` does with this seed, until its target is decided.
  Result (*measure)(Skill skill, std::uint64_t seed);
  Training training;
};

/// A field of a bot's weights that training may turn.
template <class Weights, class Number>
struct Dial {
  std::string_view name;
  Number Weights::* field;
};

/// Training that starts from the weights that the bot has now.
template <class Weights, class Number>
Training training_of(double (*fitness)(const Weights&, std::uint64_t seed),
                     const std::vector<Dial<Weights, Number>>& dials) {
  Training training;
  for (const auto& [name, field] : dials) {
    training.names.push_back(name);
    training.start.push_back(Weights{}.*field);
  }
  training.fitness = [=](std::span<const double> point, std::uint64_t seed) {
    Weights weights;
    for (std::size_t index = 0; index < dials.size(); ++index) {
      const double value = std::is_integral_v<Number> ? std::round(point[index]) : point[index];
      weights.*dials[index].field = static_cast<Number>(value);
    }
    return fitness(weights, seed);
  };
  return training;
}

/// Lets `bot` play until the game is over or `done()`. Each event goes to `watch`.
template <GameRules Rules, class Bot, class Done, class Watch>
void play(Rules& rules, Bot bot, Done done, Watch watch) {
  std::vector<typename Rules::Event> events;
  while (!rules.over() && !done()) {
    events.clear();
    if (const std::optional<Command> command = bot.choose(rules)) {
      if (!rules.apply(*command, events)) {
        throw std::logic_error("the bot chose a command that the rules refuse");
      }
    } else if constexpr (RealTimeRules<Rules>) {
      rules.tick(events);
    }
    for (const auto& event : events) {
      watch(event);
    }
  }
}

template <GameRules Rules, class Bot, class Done>
void play(Rules& rules, Bot bot, Done done) {
  play(rules, std::move(bot), done, [](const auto& /*event*/) {});
}

}  // namespace quintet::tune

// Each is in the file of its game's name.
namespace quintet::blocks {
tune::Subject subject();
}
namespace quintet::tetra {
tune::Subject subject();
tune::Subject versus_subject();
}  // namespace quintet::tetra
namespace quintet::tenten {
tune::Subject subject();
}
namespace quintet::balls {
tune::Subject subject();
}
namespace quintet::bubbles {
tune::Subject subject();
}
