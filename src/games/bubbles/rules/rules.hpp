#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/command.hpp"
#include "core/standing.hpp"
#include "core/terms.hpp"
#include "games/bubbles/rules/flight.hpp"
#include "games/bubbles/rules/state.hpp"

namespace quintet::bubbles {

enum Verb : std::uint8_t { Shoot, Swap, Aim };

/// With `swap_first` it is a whole move in one command, as bots play and as hints are given.
constexpr Command shoot(Angle angle, bool swap_first = false) {
  return {.verb = Shoot, .arguments = {angle, swap_first ? 1 : 0}};
}

constexpr Command kSwap{.verb = Swap};

/// In Versus, a rival turns its cannon before it shoots. That changes nothing but what is seen.
constexpr Command aim(Angle angle) {
  return {.verb = Aim, .arguments = {angle}};
}

struct Event {
  enum class Kind : std::uint8_t {
    Swapped,
    Shot,          ///< A bubble of `hue` flew along `flight`, into `board`, with `outcome`.
    Cleared,       ///< The next round is laid out.
    Lowered,       ///< The ceiling came down a row.
    Recoloured,    ///< The bubble in the cannon was of `hue`, which has died out.
    SecondPassed,  ///< Timed mode's clock shows one less.
    Aimed,         ///< The cannon turned to the angle of `flight`.
    Threatened,    ///< An attack has come from across, and waits.
    Pelted,        ///< A volley stuck to the board, in `cells`.
    Ended,
  };

  Kind kind = Kind::Shot;
  Hue hue = Hue::Red;
  Flight flight;

  /// Of the shot, or of the one that cleared the round.
  Outcome outcome;

  /// With the shot in its cell, and nothing yet popped.
  Board board;

  Cells cells;
};

constexpr std::string_view kRoundTally = "round";
constexpr std::string_view kBoardsTally = "boards";
constexpr std::string_view kComboTally = "combo";
constexpr std::string_view kBubblesTally = "bubbles";
constexpr std::string_view kCaptivesLeftTally = "captives-left";
constexpr std::string_view kAnchorsTally = "anchors";

/// Each of `Counts` has one name, as a tally and in a snapshot.
struct CountName {
  std::string_view name;
  int Counts::* count;
};

constexpr std::array kCountNames{
    CountName{"banks", &Counts::banks},       CountName{"fall", &Counts::largest_fall},
    CountName{"bombs", &Counts::bombs},       CountName{"rainbows", &Counts::rainbows},
    CountName{"stones", &Counts::stones},     CountName{"ice", &Counts::ice},
    CountName{"captives", &Counts::captives}, CountName{"spare", &Counts::spare_shots},
};

/// The rules of Smarty Bubbles. docs/games/bubbles.md says them in words.
class Rules {
 public:
  using Event = bubbles::Event;
  using State = bubbles::State;

  explicit Rules(const Terms& terms);
  explicit Rules(const State& state) : state_(state) {}

  bool apply(Command command, std::vector<Event>& events);
  void tick(std::vector<Event>& events);

  std::int64_t score() const { return state_.score; }
  std::int64_t moves() const { return state_.shots; }
  bool over() const { return state_.lost(); }
  Standing standing() const;
  bool ticking() const { return (state_.timed() || state_.is_versus()) && !over(); }
  Exchange exchange() const;

  const Board& board() const { return state_.board; }
  const Tuning& tuning() const { return state_.tuning(); }
  const State& state() const { return state_; }

 private:
  bool swap(std::vector<Event>& events);
  void fire(Angle angle, std::vector<Event>& events);
  void begin_round();
  Hue deal_from(Random& deal) const;
  bool receive(int bubbles, std::vector<Event>& events);
  void tick_ceiling(std::vector<Event>& events);
  void tick_inbox(std::vector<Event>& events);
  void take_volley(std::vector<Event>& events);
  void reload(std::optional<Hue> prize, std::vector<Event>& events);

  State state_;
};

}  // namespace quintet::bubbles
