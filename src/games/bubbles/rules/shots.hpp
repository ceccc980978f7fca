#pragma once

#include <cstdint>
#include <vector>

#include "games/bubbles/rules/rules.hpp"
#include "games/bubbles/rules/targets.hpp"

// The shots that a bot chooses among.
namespace quintet::bubbles {

/// The search's budget: how many first shots are followed up, and how finely each reply is aimed.
constexpr int kShotsFollowed = 24;
constexpr Angle kReplyStep = 6;

/// The worth of a shot that ends the game.
constexpr std::int64_t kLost = -1'000'000'000;

struct Shot {
  Command command;
  Target target;
  Hue fired = Hue::Red;
  Hue kept = Hue::Red;
};

/// Every different shot. The easiest come first, and so win ties.
std::vector<Shot> every_shot(const State& state);

/// Those that a casual player sees, of which there is always one.
std::vector<Shot> shots_noticed(const State& state, Random& whim);

/// The shot as a casual player's finger makes it.
Command with_a_slip(Command shot, Random& whim);

}  // namespace quintet::bubbles
