#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/command.hpp"
#include "core/random.hpp"
#include "core/standing.hpp"
#include "core/terms.hpp"
#include "games/balls/rules/box.hpp"
#include "games/balls/rules/combo_play.hpp"

namespace quintet::balls {

/// A command holds its aim in these parts of a unit: far finer than a pixel.
constexpr int kAimSteps = 1000;

/// An aim outside the box counts as one at the wall.
Command drop_at(double x);
float aim_of(Command drop);

/// Combo's other command. It is not a move.
constexpr Command kShake{.verb = 1};

/// The value of the largest ball in the box.
constexpr std::string_view kHighestTally = "highest";
constexpr std::string_view kBallsTally = "balls";
constexpr std::string_view kStonesLeftTally = "stones-left";

/// The rules of Crazy 2048 Balls. docs/games/balls.md says them in words.
class Rules {
 public:
  using Event = balls::Event;

  struct State {
    Box box{1};
    Piece current;
    Piece next;

    /// Until the current ball may be dropped.
    int reload_ticks = 0;

    std::int64_t score = 0;
    std::int64_t drops = 0;
    Random deal{0};

    /// Only in that mode.
    std::optional<ComboPlay> combo;
  };

  explicit Rules(const Terms& terms);
  explicit Rules(State state) : state_(std::move(state)) {}

  bool apply(Command command, std::vector<Event>& events);

  /// Only a review takes more than one at once; see `Solver::step`.
  void tick(std::vector<Event>& events, int ticks = 1);
  bool ticking() const;
  bool settling() const { return ticking(); }

  /// Whether a drop would be taken now.
  bool ready() const;
  bool can_shake() const;

  std::int64_t score() const { return state_.score; }
  std::int64_t moves() const { return state_.drops; }
  bool over() const { return box().overflowed(); }
  Standing standing() const;

  /// The chances of each value that may be dealt now, from 2 up.
  std::span<const int> deal_weights() const;

  const Box& box() const { return state_.box; }
  const Tuning& tuning() const { return box().tuning(); }
  const ComboPlay* combo() const { return state_.combo ? &*state_.combo : nullptr; }
  const State& state() const { return state_; }

 private:
  void drop(float x, std::vector<Event>& events);
  Piece draw();

  State state_;
};

}  // namespace quintet::balls
