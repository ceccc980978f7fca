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

/// Whether a shot is weighed alone, or with the best reply to each bubble that may come.
enum class Foresight : std::uint8_t { OneShot, TwoShots };

/// Every different shot. The easiest come first, and so win ties.
std::vector<Shot> every_shot(const State& state);

/// What a player sees. It is a casual player's, unless it says otherwise.
struct Eye {
  /// The chances, in hundredths, of seeing a straight shot and a bank shot, and of thinking of the
  /// other bubble at all.
  int sees_straight = 70;
  int sees_bank = 25;
  int thinks_of_swap = 60;

  /// The least leeway of a shot that they would try.
  Angle narrowest_gap = 15;
};

/// How far a casual player's aim strays.
constexpr Angle kCasualSlip = 20;

/// Those that `eye` sees, of which there is always one.
std::vector<Shot> shots_noticed(const State& state, const Eye& eye, Random& whim);

/// The shot as a finger makes it.
Command with_a_slip(Command shot, Angle widest_slip, Random& whim);

}  // namespace quintet::bubbles
