#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "coach/review.hpp"
#include "record/log.hpp"

// A review as it crosses from the worker to the page.
namespace quintet {

/// One of a moment's two moves.
struct Line {
  Log steps;
  Command mark;
};

struct Finding {
  enum class Kind : std::uint8_t { BestMove, TurningPoint };

  Kind kind = Kind::TurningPoint;
  std::int64_t move = 0;
  int loss = 0;
  int allowance = 0;
  Text sentence;

  /// The game at the moment of decision, as a `Terms::start`.
  std::string snapshot;
  Line played;
  Line better;
};

struct Findings {
  /// A chart has no more points than this, spread evenly over the moves.
  static constexpr int kMostHealths = 100;

  int accuracy = 0;
  int luck = 0;
  int moves = 0;
  int unjudged = 0;

  /// Of the moves that were judged.
  std::vector<int> healths;

  /// The best move first, if there is one.
  std::vector<Finding> moments;

  static Json write(const Review& review);

  /// Throws BadInput.
  static Findings read(const Field& field);
};

}  // namespace quintet
