#include "games/tenten/rules/remarks.hpp"

#include <array>

#include "games/tenten/rules/names.hpp"
#include "games/tenten/rules/prospects.hpp"
#include "games/tenten/rules/room.hpp"

namespace quintet::tenten {
namespace {

/// A line with no more gaps than this is nearly full.
constexpr int kFewGaps = 3;

int count_nearly_full(const Situation& situation) {
  int lines = 0;
  for (int index = 0; index < kSide; ++index) {
    for (const Cells line : {kTopRow.moved({0, index}), kLeftColumn.moved({index, 0})}) {
      lines += (line - situation.filled).count() <= kFewGaps ? 1 : 0;
    }
  }
  return lines;
}

int count_gems(const Situation& situation) {
  return situation.specials.gems.count();
}

/// The clears that it would take to break every crate.
int count_blows(const Situation& situation) {
  return 2 * situation.specials.crates.count() + situation.specials.cracked.count();
}

int count_holes(const Situation& situation) {
  return holes_in(situation.filled).count();
}

int count_cramped(const Situation& situation) {
  return (kGrid - situation.filled - room_for(kSquare, situation.filled)).count();
}

bool has_room(const Piece& piece, Cells filled) {
  return !every_move({piece}, filled).empty();
}

/// Each kind of fault is a sentence, or nothing if it does not tell these two moves apart. What a
/// sentence says of the move itself must still hold once the rest of the dock is placed.
struct Comparison {
  const Rules& before;
  const Option& played;
  const Option& better;
  const Objective& objective;

  /// How much more of something the played move leaves than the better: at once, and in the end.
  template <class Count>
  int excess_now(Count count) const {
    return count(played.outcome.after) - count(better.outcome.after);
  }
  template <class Count>
  int excess_later(Count count) const {
    return count(played.forecast.situation) - count(better.forecast.situation);
  }
  template <class Count>
  bool leaves_more(Count count) const {
    return excess_now(count) > 0 && excess_later(count) > 0;
  }

  /// Room is of no use once the game is over.
  bool goes_on() const { return better.forecast.end == Forecast::End::Placed; }

  Text ending() const {
    if (better.forecast.end == Forecast::End::Won && better.forecast.length == 1) {
      return "tenten.fault-win";
    }
    if (played.forecast.end == Forecast::End::Stranded) {
      for (int slot = 0; slot < kSlots; ++slot) {
        const std::optional<Piece>& piece = before.dock()[slot];
        if (piece && slot != played.move.arguments[0] &&
            !has_room(*piece, played.outcome.after.filled) &&
            (slot == better.move.arguments[0] || has_room(*piece, better.outcome.after.filled))) {
          return {"tenten.fault-stranded", name_of(*piece)};
        }
      }
      return "tenten.fault-not-both";
    }
    if (better.forecast.end != Forecast::End::Won) {
      return {};
    }
    return {"tenten.fault-win-later", better.forecast.length};
  }

  Text goal() const {
    if (objective.has_goal(kGemsLeftTally) && excess_later(count_gems) > 0) {
      return excess_now(count_gems) > 0 ? "tenten.fault-gem" : "tenten.fault-gem-later";
    }
    if (objective.has_goal(kCratesLeftTally) && excess_later(count_blows) > 0) {
      return excess_now(count_blows) > 0 ? "tenten.fault-crate" : "tenten.fault-crate-later";
    }
    const auto lines_to_clear = [](const Situation& situation) {
      return lines_in_use(situation.filled - situation.specials.walls);
    };
    return objective.has_goal(kFilledTally) && excess_later(lines_to_clear) > 0
               ? Text("tenten.fault-spread")
               : Text();
  }

  Text streak() const {
    const int multiplier = played.outcome.multiplier;
    if (multiplier == 1 || !played.forecast.lapsed || better.forecast.lapsed) {
      return {};
    }
    return {played.outcome.lapsed ? "tenten.fault-streak" : "tenten.fault-streak-later",
            multiplier};
  }

  Text points() const {
    const Aim aim = aim_of(before, objective);
    const bool counts = aim == Aim::Points || aim == Aim::Combo;
    const bool is_telling = !goes_on() || better.outcome.points >= 2 * played.outcome.points;
    if (!counts || better.forecast.points <= played.forecast.points) {
      return {};
    }
    if (better.outcome.points > played.outcome.points && better.outcome.cleared.count() > 0 &&
        is_telling) {
      return {"tenten.fault-points", played.outcome.points, better.outcome.points};
    }
    return !goes_on() || better.forecast.points >= 2 * played.forecast.points
               ? Text("tenten.fault-points-later", better.forecast.points)
               : Text();
  }

  Text room() const {
    constexpr std::array<std::pair<Piece, TextId>, 3> kLarge{{{kBigSquare, "tenten.fault-big"},
                                                              {kBarAcross, "tenten.fault-across"},
                                                              {kBarDown, "tenten.fault-down"}}};
    const auto lacks = [](const Piece& piece) {
      return [&piece](const Situation& situation) {
        return count_places(piece, situation.filled) == 0 ? 1 : 0;
      };
    };
    for (const auto& [piece, sentence] : kLarge) {
      if (leaves_more(lacks(piece))) {
        return sentence;
      }
    }
    return {};
  }

  Text lines() const {
    if (better.forecast.lines <= played.forecast.lines) {
      return {};
    }
    const int at_once = better.outcome.cleared.count();
    return at_once > played.outcome.cleared.count()
               ? Text("tenten.fault-lines", at_once)
               : Text("tenten.fault-lines-later", better.forecast.lines);
  }

  Text room_later() const {
    const auto lacks = [](const Piece& piece, const Option& option) {
      return count_places(piece, option.forecast.situation.filled) == 0;
    };
    if (lacks(kBigSquare, played) && !lacks(kBigSquare, better)) {
      return "tenten.fault-big-later";
    }
    const auto bars_lacking = [&](const Option& option) {
      return lacks(kBarAcross, option) || lacks(kBarDown, option);
    };
    return bars_lacking(played) && !bars_lacking(better) ? Text("tenten.fault-bars-later") : Text();
  }

  Text approach() const {
    const auto gaps = [&](const Situation& situation) {
      const Specials& specials = situation.specials;
      int total = 0;
      for (const Cell cell : specials.gems | specials.all_crates()) {
        total += gaps_to_clear(cell, situation.filled);
      }
      return total;
    };
    const bool has_targets =
        objective.has_goal(kGemsLeftTally) || objective.has_goal(kCratesLeftTally);
    return has_targets && leaves_more(gaps) ? Text("tenten.fault-far") : Text();
  }

  Text mark() const {
    const auto marks = [](const Situation& situation) { return situation.marks.count(); };
    return leaves_more(marks) ? Text("tenten.fault-mark") : Text();
  }

  Text crannies() const {
    const Situation start = before.situation();
    if (leaves_more(count_holes) && count_holes(played.outcome.after) > count_holes(start)) {
      return "tenten.fault-hole";
    }
    const int cramped = count_cramped(played.outcome.after) - count_cramped(start);
    return leaves_more(count_cramped) && cramped >= kFewGaps ? Text("tenten.fault-cramped", cramped)
                                                             : Text();
  }

  Text ripeness() const {
    return before.is_combo() && excess_now(count_nearly_full) < 0 &&
                   excess_later(count_nearly_full) < 0
               ? Text("tenten.fault-unripe")
               : Text();
  }

  Text scarcity() const {
    const auto places = [](const Situation& situation) {
      return count_places(kBigSquare, situation.filled);
    };
    return excess_now(places) < 0 && excess_later(places) < 0
               ? Text("tenten.fault-places", places(played.outcome.after),
                      places(better.outcome.after))
               : Text();
  }
};

/// The weightiest first.
constexpr std::array kFaults{
    &Comparison::ending, &Comparison::goal,     &Comparison::streak,     &Comparison::points,
    &Comparison::room,   &Comparison::lines,    &Comparison::room_later, &Comparison::approach,
    &Comparison::mark,   &Comparison::crannies, &Comparison::ripeness,   &Comparison::scarcity,
};

}  // namespace

Text fault_of(const Rules& before, const Option& played, const Option& better,
              const Objective& objective) {
  const Comparison comparison{before, played, better, objective};
  for (const auto kind : kFaults) {
    if (const Text fault = (comparison.*kind)(); !fault.empty()) {
      return fault;
    }
  }
  return "tenten.fault-other";
}

Text merit_of(const Rules& before, const Option& played, const Option& ordinary,
              const Objective& objective) {
  const Outcome& outcome = played.outcome;
  const int lines = outcome.cleared.count();
  if (played.forecast.end == Forecast::End::Won) {
    return played.forecast.length == 1 ? "tenten.merit-win" : "tenten.merit-win-later";
  }
  if (objective.has_goal(kGemsLeftTally) && !outcome.taken.gems.empty()) {
    return {"tenten.merit-gems", outcome.taken.gems.count()};
  }
  if (ordinary.forecast.end == Forecast::End::Stranded &&
      played.forecast.end == Forecast::End::Placed && played.forecast.length > 1) {
    return "tenten.merit-way-out";
  }
  if (outcome.multiplier > 1 && ordinary.outcome.lapsed && !outcome.lapsed) {
    return {"tenten.merit-streak", outcome.multiplier};
  }
  if (lines > 0) {
    const bool reopens = count_places(kBigSquare, before.board().filled()) == 0 &&
                         count_places(kBigSquare, outcome.after.filled) > 0;
    return reopens ? Text("tenten.merit-reopened") : Text("tenten.merit-lines", lines);
  }
  if (played.forecast.lines > 0) {
    return {"tenten.merit-set-up", played.forecast.lines};
  }
  return count_places(kBigSquare, outcome.after.filled) > 0 ? "tenten.merit-room"
                                                            : "tenten.merit-other";
}

}  // namespace quintet::tenten
