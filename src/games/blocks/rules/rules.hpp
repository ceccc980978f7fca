#pragma once

#include <cstdint>
#include <vector>

#include "core/command.hpp"
#include "core/random.hpp"
#include "core/standing.hpp"
#include "core/terms.hpp"
#include "games/blocks/rules/position.hpp"

namespace quintet::blocks {

enum class Verb : std::uint8_t { Drop, Swap, Hammer, Upgrade, GiveUp };

/// A drop uses only the cell's column; a swap and giving up use neither number.
constexpr Command command(Verb verb, Cell cell = {}) {
  return {.verb = static_cast<std::int32_t>(verb), .arguments = {cell.column, cell.row}};
}

/// For the two power-ups that are aimed at a block.
constexpr Verb verb_of(Powerup tool) {
  return tool == Powerup::Hammer ? Verb::Hammer : Verb::Upgrade;
}

constexpr Cell cell_of(Command command) {
  return {.column = command.arguments[0], .row = command.arguments[1]};
}

/// One step of what a command set off. Each carries the position as the step left it, so that a
/// view can show a chain without knowing the rules.
struct Event {
  enum class Kind : std::uint8_t {
    Dropped,   ///< The current block landed in `cell`, and the queue moved up.
    Swapped,   ///< Current and next changed places.
    Smashed,   ///< The block in `cell` is gone.
    Upgraded,  ///< The block in `cell` doubled.
    Merged,    ///< `merge` happened, as step number `chain` of this move, from 1.
    Fell,      ///< Blocks closed the gaps.
    Retired,   ///< The dealt range slid up, and what lay below it left the board and the queue.
  };

  Kind kind = Kind::Dropped;
  Cell cell;
  Merge merge;
  int chain = 0;
  Position after;
};

/// The value of the highest block that the run has made.
constexpr std::string_view kHighestTally = "highest";

/// The rules of 2048 Blocks Merge. docs/games/blocks.md says them in words.
class Rules {
 public:
  using Event = blocks::Event;

  struct State {
    Position position;
    Random deal{0};
    std::int64_t drops = 0;
    bool gave_up = false;
  };

  explicit Rules(const Terms& terms);
  explicit Rules(const State& state) : state_(state) {}

  bool allows(Command command) const;
  bool apply(Command command, std::vector<Event>& events);

  std::int64_t score() const { return position().score; }
  std::int64_t moves() const { return state_.drops; }
  bool over() const;
  Standing standing() const;

  const Position& position() const { return state_.position; }
  const Tuning& tuning() const { return position().tuning(); }
  const State& state() const { return state_; }

 private:
  void drop(int column, std::vector<Event>& events);
  void swap_queue(std::vector<Event>& events);
  void hammer(Cell cell, std::vector<Event>& events);
  void upgrade(Cell cell, std::vector<Event>& events);

  void settle(std::vector<Event>& events);
  void run_chain(int& chain, std::vector<Event>& events);
  void retire_below(Exponent lowest, std::vector<Event>& events);
  void note_block_made(Exponent exponent);
  Exponent draw();

  State state_;
};

}  // namespace quintet::blocks
