#include "games/bubbles/rules/sentences.hpp"

#include <algorithm>
#include <array>

#include "games/bubbles/rules/analyst_search.hpp"

namespace quintet::bubbles {
namespace {

constexpr Angle kFollowUpStep = 3;

/// Fewer fallen bubbles than this are not the point of a shot.
constexpr int kNotableFall = 2;

int haul_of(const Aftermath& after) {
  return after.outcome.match.popped.count() + after.outcome.match.fallen.count();
}

/// What the bubble that was kept could take next, by a fair shot.
int follow_up_of(const Aftermath& after) {
  const Board& board = after.state.board;
  if (after.verdict != Verdict::Going || after.outcome.cleared) {
    return 0;
  }
  return largest_haul(board, fair_targets(after.state, kFollowUpStep), after.kept);
}

/// The same for whichever colour could take most.
int opening_in(Aftermath after) {
  int most = 0;
  for (const Hue hue : kHues) {
    after.kept = hue;
    most = std::max(most, after.state.board.has(hue) ? follow_up_of(after) : 0);
  }
  return most;
}

/// Whether a coloured bubble has stuck beside one of its own.
bool found_company(const Aftermath& after) {
  return is_colour(after.fired) && !after.outcome.match.made() &&
         !(Cells(after.cell).neighbours() & (after.state.board.of(after.fired) - Cells(after.cell)))
              .empty();
}

/// Two shots from one position. Each fault is empty unless it is true of them.
struct Contrast {
  const Objective& objective;
  Aftermath played;
  Aftermath better;

  const Match& done() const { return played.outcome.match; }
  const Match& possible() const { return better.outcome.match; }
  std::int64_t points_missed() const {
    return objective.goals.empty() ? better.state.score - played.state.score : 0;
  }

  Text ending() const {
    if (better.verdict == Verdict::Won && played.verdict != Verdict::Won) {
      return "bubbles.fault-win";
    }
    if (played.verdict == Verdict::Lost && played.state.lost() && better.verdict != Verdict::Lost) {
      return "bubbles.fault-over";
    }
    return better.outcome.cleared && !played.outcome.cleared ? "bubbles.fault-clear" : Text();
  }

  Text goal() const {
    if (objective.has_goal(kCaptivesLeftTally) && possible().freed.count() > done().freed.count()) {
      return "bubbles.fault-captive";
    }
    const bool left_an_anchor =
        played.state.board.anchors().count() > better.state.board.anchors().count();
    return objective.has_goal(kAnchorsTally) && left_an_anchor ? "bubbles.fault-anchor" : Text();
  }

  Text streak() const {
    return played.outcome.lapsed && !better.outcome.lapsed ? "bubbles.fault-lapse" : Text();
  }

  Text fall() const {
    const int fallen = done().fallen.count();
    const int most = possible().fallen.count();
    if (most < fallen + kNotableFall) {
      return {};
    }
    return fallen == 0 ? Text("bubbles.fault-fall", most)
                       : Text("bubbles.fault-small-fall", most, fallen);
  }

  Text miss() const {
    if (done().made() || !possible().made()) {
      return {};
    }
    if (played.outcome.lowered && !better.outcome.lowered) {
      return "bubbles.fault-ceiling";
    }
    return {better.fired == played.fired ? "bubbles.fault-miss" : "bubbles.fault-swap",
            possible().popped.count()};
  }

  Text bank() const {
    const bool pays = better.outcome.bank_multiplier > played.outcome.bank_multiplier;
    return pays && points_missed() > 0 ? Text("bubbles.fault-bank", points_missed()) : Text();
  }

  Text special() const {
    const bool is_spent = !is_colour(played.fired) && is_colour(better.fired);
    return is_spent ? "bubbles.fault-special" : Text();
  }

  /// By the greater of the two differences: in what is taken now, and in what is left to take.
  Text haul() const {
    const int now = haul_of(better) - haul_of(played);
    const int next = follow_up_of(better);
    const int later = better.kept == played.kept ? next - follow_up_of(played) : 0;
    if (now > 0 && now >= later) {
      return {"bubbles.fault-haul", haul_of(better), haul_of(played)};
    }
    return later > 0 ? Text("bubbles.fault-set-up", next) : Text();
  }

  Text points() const {
    return points_missed() > 0 ? Text("bubbles.fault-points", points_missed()) : Text();
  }

  /// The better shot keeps the other bubble, and has more in store for it.
  Text order() const {
    const int next = follow_up_of(better);
    return haul_of(better) + next > haul_of(played) + follow_up_of(played) && next > 0
               ? Text("bubbles.fault-set-up", next)
               : Text();
  }

  Text opening() const {
    const int most = opening_in(better);
    return most >= opening_in(played) + kNotableFall ? Text("bubbles.fault-opening", most) : Text();
  }

  Text place() const {
    if (is_colour(played.fired) && !done().made() && !found_company(played) &&
        found_company(better)) {
      return "bubbles.fault-loner";
    }
    const bool is_lower = played.state.board.rows_to_spare() < better.state.board.rows_to_spare();
    return is_lower ? "bubbles.fault-low" : Text();
  }
};

}  // namespace

Text fault_of(const State& state, const Objective& objective, Command played, Command better) {
  constexpr std::array kGravestFirst{&Contrast::ending,  &Contrast::goal,    &Contrast::streak,
                                     &Contrast::fall,    &Contrast::miss,    &Contrast::bank,
                                     &Contrast::special, &Contrast::haul,    &Contrast::points,
                                     &Contrast::order,   &Contrast::opening, &Contrast::place};
  const Contrast contrast{.objective = objective,
                          .played = aftermath_of(state, objective, played),
                          .better = aftermath_of(state, objective, better)};
  for (const auto fault : kGravestFirst) {
    if (const Text sentence = (contrast.*fault)(); !sentence.empty()) {
      return sentence;
    }
  }
  return "bubbles.fault-board";
}

Text merit_of(const State& state, const Objective& objective, Command played) {
  const Aftermath after = aftermath_of(state, objective, played);
  const Match& match = after.outcome.match;
  if (after.verdict == Verdict::Won) {
    return "bubbles.merit-win";
  }
  if (after.outcome.cleared) {
    return "bubbles.merit-clear";
  }
  if (objective.has_goal(kCaptivesLeftTally) && !match.freed.empty()) {
    return {"bubbles.merit-captives", match.freed.count()};
  }
  if (match.fallen.count() >= kNotableFall) {
    return {"bubbles.merit-fall", match.fallen.count()};
  }
  if (match.made()) {
    return {"bubbles.merit-pop", match.popped.count()};
  }
  return found_company(after) ? "bubbles.merit-company" : "bubbles.merit-place";
}

}  // namespace quintet::bubbles
