#include "games/balls/rules/sentences.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include <glm/geometric.hpp>

#include "games/balls/rules/judgement.hpp"

namespace quintet::balls {
namespace {

/// In units: a gap that the eye takes for touching, and the least difference worth a sentence.
constexpr float kTouchingGap = 0.15F;
constexpr float kPlainDifference = 1;

/// A pile is near the line within this many units.
constexpr float kNearTheLine = 2;

/// Two balls are far from a size when one is eight times the other.
constexpr int kFarDoublings = 3;

/// A missed chain of this many merges is a graver thing than a missed hit.
constexpr int kLongChain = 3;

/// What a drop did, beyond what waiting would have.
struct Deeds {
  int merges = 0;

  /// Of the balls that it made, or 0.
  Exponent largest = 0;

  int hits = 0;
  int stones = 0;
  int blasted = 0;
  std::int64_t points = 0;
  bool lapsed = false;
  bool shook = false;
};

Deeds deeds_in(const Setting& setting, const Outcome& outcome) {
  using enum Event::Kind;
  std::vector<Event> anyway = setting.waiting.events;
  Deeds deeds{.points = outcome.rules.score() - setting.before.score()};
  for (const Event& event : outcome.events) {
    const auto twin = std::ranges::find_if(anyway, [&](const Event& other) {
      return other.kind == event.kind && other.piece() == event.piece() && other.hit == event.hit;
    });
    deeds.lapsed = deeds.lapsed || event.kind == Lapsed;
    if (twin != anyway.end()) {
      anyway.erase(twin);
      continue;
    }
    if (event.kind == Merged) {
      ++deeds.merges;
      deeds.largest = std::max(deeds.largest, event.exponent);
    }
    deeds.hits += event.hit ? 1 : 0;
    deeds.stones += event.kind == Broken && event.special == Special::Stone ? 1 : 0;
    deeds.blasted += event.kind == Broken ? 1 : 0;
    deeds.shook = deeds.shook || event.kind == Shaken;
  }
  return deeds;
}

std::optional<int> index_of(const Box& box, std::optional<std::int64_t> id) {
  for (int index = 0; index < box.count(); ++index) {
    if (box.ball(index).id == id) {
      return index;
    }
  }
  return std::nullopt;
}

float gap_between(const Box& box, int first, int second) {
  const Body& a = box.body(first);
  const Body& b = box.body(second);
  return glm::distance(a.position, b.position) - a.radius - b.radius;
}

/// A larger ball, or a stone, that rests on this one and more above it than beside it.
std::optional<int> cover_of(const Box& box, int lower) {
  for (int upper = 0; upper < box.count(); ++upper) {
    const glm::vec2 offset = box.body(upper).position - box.body(lower).position;
    const bool is_larger = box.ball(upper).exponent > box.ball(lower).exponent;
    const Special special = box.ball(upper).special;
    if ((special == Special::Stone || (special == Special::None && is_larger)) &&
        offset.y > std::abs(offset.x) && gap_between(box, upper, lower) < kTouchingGap) {
      return upper;
    }
  }
  return std::nullopt;
}

/// From the dropped ball to the nearest of its equals, if both are there.
std::optional<float> gap_to_twin(const Outcome& outcome) {
  const Box& box = outcome.box();
  const std::optional<int> dropped = index_of(box, outcome.dropped);
  std::optional<float> nearest;
  for (int index = 0; dropped && index < box.count(); ++index) {
    if (index != *dropped && box.ball(index).piece() == box.ball(*dropped).piece()) {
      const float gap = gap_between(box, index, *dropped);
      nearest = std::min(gap, nearest.value_or(gap));
    }
  }
  return nearest;
}

/// Of the numbered balls that touch the dropped one, the furthest from its value; or its own.
Exponent oddest_neighbour(const Outcome& outcome, Exponent own) {
  const Box& box = outcome.box();
  const std::optional<int> dropped = index_of(box, outcome.dropped);
  Exponent oddest = own;
  for (int index = 0; dropped && index < box.count(); ++index) {
    const Piece other = box.ball(index).piece();
    if (other.numbered() && gap_between(box, index, *dropped) < kTouchingGap &&
        std::abs(other.exponent - own) > std::abs(oddest - own)) {
      oddest = other.exponent;
    }
  }
  return oddest;
}

bool keeps_a_streak(const Rules& rules) {
  return rules.combo() != nullptr && !rules.combo()->setup;
}

/// Two drops from one moment. Each fault is empty unless it is true of them.
struct Contrast {
  const Setting& setting;
  const Outcome& played;
  const Outcome& better;
  Deeds done = deeds_in(setting, played);
  Deeds possible = deeds_in(setting, better);
  Piece held = setting.before.state().current;

  Text ending() const {
    if (better.verdict == Verdict::Won && played.verdict != Verdict::Won &&
        !setting.objective.goals.empty()) {
      return possible.shook ? "balls.fault-shake-wins" : "balls.fault-win";
    }
    if (played.rules.over() && !better.rules.over()) {
      return possible.shook ? "balls.fault-shake" : "balls.fault-over";
    }
    return {};
  }

  Text goal() const {
    if (setting.objective.has_goal(kStonesLeftTally) && possible.stones > done.stones) {
      return "balls.fault-stone";
    }
    const int extra = played.box().count() - better.box().count();
    if ((setting.objective.has_goal(kBallsTally) || held.special == Special::Bomb) && extra > 0) {
      return {"balls.fault-balls", extra};
    }
    return {};
  }

  Text streak() const {
    if (!keeps_a_streak(setting.before)) {
      return {};
    }
    if (done.lapsed && !possible.lapsed) {
      return "balls.fault-lapse";
    }
    if (done.hits == 0 && possible.hits > 0 && held.numbered() &&
        possible.merges < done.merges + kLongChain) {
      return {"balls.fault-hit", text_of(held.exponent)};
    }
    return {};
  }

  Text height() const {
    const Box& box = played.box();
    const float highest = std::max(better.box().top(), setting.waiting.box().top());
    const bool is_high =
        box.top() > box.line() - kNearTheLine && box.top() > highest + kPlainDifference / 2;
    return is_high ? "balls.fault-high" : Text();
  }

  Text merges() const {
    if (done.merges == 0 && possible.merges > 0) {
      const Text largest = text_of(possible.largest);
      return possible.merges == 1 ? Text("balls.fault-merge", largest)
                                  : Text("balls.fault-chain", possible.merges, largest);
    }
    if (possible.largest > done.largest && possible.merges >= done.merges) {
      return {"balls.fault-short", text_of(done.largest), text_of(possible.largest)};
    }
    const int extra = played.box().count() - better.box().count();
    return extra > 0 ? Text("balls.fault-balls", extra) : Text();
  }

  /// The deepest burial that neither waiting nor the better drop would have brought.
  Text burial() const {
    const auto lies_covered = [](const Outcome& outcome, std::int64_t id) {
      const std::optional<int> index = index_of(outcome.box(), id);
      return index && cover_of(outcome.box(), *index);
    };
    const Box& box = played.box();
    Text sentence;
    std::optional<int> deepest;
    for (int lower = 0; lower < box.count(); ++lower) {
      const Ball& ball = box.ball(lower);
      const std::optional<int> upper = cover_of(box, lower);
      // Only a ball that was there already is the same one in each outcome.
      if (!upper || !ball.piece().numbered() || ball.id >= played.dropped ||
          lies_covered(setting.waiting, ball.id) || lies_covered(better, ball.id)) {
        continue;
      }
      const Piece cover = box.ball(*upper).piece();
      if (const int depth = cover.exponent - ball.exponent; depth > deepest) {
        deepest = depth;
        sentence = cover.numbered()
                       ? Text("balls.fault-buried", text_of(ball.exponent), text_of(cover.exponent))
                       : Text("balls.fault-stoned", text_of(ball.exponent));
      }
    }
    return sentence;
  }

  Text next_ball() const {
    const Piece next = setting.before.state().next;
    const bool is_stranded =
        next.numbered() && !has_target(played.box(), next) && has_target(better.box(), next);
    return is_stranded ? Text("balls.fault-next", text_of(next.exponent)) : Text();
  }

  Text points() const {
    const bool counts = setting.objective.goals.empty() &&
                        (keeps_a_streak(setting.before) || setting.objective.move_limit > 0);
    return counts && possible.points > done.points
               ? Text("balls.fault-points", possible.points - done.points)
               : Text();
  }

  Text twin() const {
    const std::optional<float> gap = gap_to_twin(played);
    const std::optional<float> least = gap_to_twin(better);
    const bool is_apart = held.numbered() && gap && least && *gap > *least + kPlainDifference;
    return is_apart ? Text("balls.fault-apart", text_of(held.exponent)) : Text();
  }

  Text neighbour() const {
    const Exponent oddest = oddest_neighbour(played, held.exponent);
    const int doublings = std::abs(oddest - held.exponent);
    const bool is_misplaced =
        held.numbered() && doublings >= kFarDoublings &&
        doublings > std::abs(oddest_neighbour(better, held.exponent) - held.exponent);
    return is_misplaced ? Text("balls.fault-unlike", text_of(held.exponent), text_of(oddest))
                        : Text();
  }

  Text perch() const {
    const std::optional<int> here = index_of(played.box(), played.dropped);
    const std::optional<int> there = index_of(better.box(), better.dropped);
    const bool is_perched = here && there &&
                            played.box().body(*here).position.y >
                                better.box().body(*there).position.y + kPlainDifference;
    return is_perched ? "balls.fault-perched" : Text();
  }
};

}  // namespace

Text fault_of(const Setting& setting, const Outcome& played, const Outcome& better) {
  constexpr std::array kGravestFirst{&Contrast::ending,    &Contrast::goal,   &Contrast::streak,
                                     &Contrast::merges,    &Contrast::height, &Contrast::burial,
                                     &Contrast::next_ball, &Contrast::points, &Contrast::neighbour,
                                     &Contrast::twin,      &Contrast::perch};
  const Contrast contrast{.setting = setting, .played = played, .better = better};
  for (const auto fault : kGravestFirst) {
    if (const Text sentence = (contrast.*fault)(); !sentence.empty()) {
      return sentence;
    }
  }
  return "balls.fault-order";
}

Text merit_of(const Setting& setting, const Outcome& played) {
  const Deeds done = deeds_in(setting, played);
  if (played.verdict == Verdict::Won && !setting.objective.goals.empty()) {
    return "balls.merit-win";
  }
  if (setting.waiting.rules.over() && !played.rules.over()) {
    return "balls.merit-rescue";
  }
  if (setting.before.state().current.special == Special::Bomb && done.blasted > 0) {
    return {"balls.merit-bomb", done.blasted};
  }
  if (done.stones > 0 && (done.merges < 2 || setting.objective.has_goal(kStonesLeftTally))) {
    return {"balls.merit-stones", done.stones};
  }
  if (done.merges > 1) {
    return {"balls.merit-chain", done.merges, text_of(done.largest)};
  }
  if (done.hits > 0 && keeps_a_streak(setting.before)) {
    return "balls.merit-hit";
  }
  if (done.merges > 0) {
    return {"balls.merit-merge", text_of(done.largest)};
  }
  const Piece next = setting.before.state().next;
  if (next.numbered() && played.verdict == Verdict::Going && has_target(played.box(), next)) {
    return {"balls.merit-next", text_of(next.exponent)};
  }
  return "balls.merit-place";
}

}  // namespace quintet::balls
