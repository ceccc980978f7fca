#pragma once

#include <cstdint>
#include <vector>

#include "core/command.hpp"
#include "core/random.hpp"
#include "core/standing.hpp"
#include "core/terms.hpp"
#include "games/blocks/rules/position.hpp"
#include "games/blocks/rules/specials.hpp"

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
    Matched,   ///< The wild in `cell` became a block.
    Blasted,   ///< The bomb in `cell` went off.
    Counted,   ///< The drop fed the streak or missed, and may have earned the next piece.
    Pushed,    ///< A row came up from below.
    Crushed,   ///< A row was due, and a full column left it no room.
  };

  Kind kind = Kind::Dropped;
  Cell cell;
  Merge merge;
  int chain = 0;
  Position after;
};

/// The value of the highest block that the run has made.
constexpr std::string_view kHighestTally = "highest";

/// Only Combo counts these. The first three are its best multiplier, streak and chain.
constexpr std::string_view kComboTally = "combo";
constexpr std::string_view kStreakTally = "streak";
constexpr std::string_view kChainTally = "chain";
constexpr std::string_view kRowsTally = "rows";
constexpr std::string_view kWildsTally = "wilds";
constexpr std::string_view kBombsTally = "bombs";
constexpr std::string_view kStonesTally = "stones";
constexpr std::string_view kIceTally = "ice";
constexpr std::string_view kStonesLeftTally = "stones-left";
constexpr std::string_view kIceLeftTally = "ice-left";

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

  int settle(std::vector<Event>& events, int chain = 0);
  void run_chain(int& chain, std::vector<Event>& events);
  void retire_below(Exponent lowest, std::vector<Event>& events);
  void note_block_made(Exponent exponent);
  Exponent draw();

  // In combo_mode.cpp.
  void begin_combo(std::optional<int> twist);
  void play_combo(Cell landing, std::vector<Event>& events);
  int set_off(Cell landing, std::vector<Event>& events);
  void score_step(std::int64_t value, const Damage& damage, int chain);
  void count_drop(int chain);
  void push(std::vector<Event>& events);
  void add_row();

  State state_;
};

/// The rules as a player knows them: with a deal of their own, so that nothing tried on them can
/// give the real one away.
Rules imagined(const Rules& rules);

}  // namespace quintet::blocks
