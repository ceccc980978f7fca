#include "coach/findings.hpp"

#include <algorithm>

namespace quintet {
namespace {

Json write_choice(const Choice& choice) {
  Log steps;
  for (const std::optional<Command>& step : choice.steps) {
    steps.add(step);
  }
  Log mark;
  mark.add(choice.mark);
  return Json::object({{"steps", steps.write()}, {"mark", mark.write()}});
}

Line read_line(const Field& field) {
  Log::Place start;
  return {.steps = Log::read(field["steps"]),
          .mark = Log::read(field["mark"]).next(start).value_or(Command{})};
}

Json write_finding(const Moment& moment, bool is_best) {
  const Account& account = moment.account;
  return Json::object({{"best", is_best},
                       {"move", moment.move},
                       {"loss", moment.loss},
                       {"allowance", moment.allowance},
                       {"sentence", is_best ? account.merit : account.fault},
                       {"state", moment.game->snapshot()},
                       {"played", write_choice(account.played)},
                       {"better", write_choice(account.better)}});
}

Finding read_finding(const Field& field) {
  return {.kind = field["best"].boolean() ? Finding::Kind::BestMove : Finding::Kind::TurningPoint,
          .move = field["move"].integer64(),
          .loss = field["loss"].integer(0, 100),
          .allowance = field["allowance"].integer(0, 100),
          .sentence = Text::read(field["sentence"]),
          .snapshot = field["state"].copy().dump(),
          .played = read_line(field["played"]),
          .better = read_line(field["better"])};
}

}  // namespace

Json Findings::write(const Review& review) {
  const auto judged = std::span(review.healths).subspan(review.unjudged);
  const std::size_t points = std::min<std::size_t>(judged.size(), kMostHealths);
  Json healths = Json::array();
  for (std::size_t point = 1; point <= points; ++point) {
    healths.push(std::clamp(judged[point * judged.size() / points - 1], 0, 100));
  }
  Json moments = Json::array();
  if (review.best_move) {
    moments.push(write_finding(*review.best_move, true));
  }
  for (const Moment& moment : review.turning_points) {
    moments.push(write_finding(moment, false));
  }
  return Json::object({{"accuracy", review.accuracy},
                       {"luck", review.luck},
                       {"moves", static_cast<int>(review.losses.size())},
                       {"unjudged", review.unjudged},
                       {"healths", healths},
                       {"moments", moments}});
}

Findings Findings::read(const Field& field) {
  Findings findings{.accuracy = field["accuracy"].integer(0, 100),
                    .luck = field["luck"].integer(0, 100),
                    .moves = field["moves"].integer(),
                    .unjudged = field["unjudged"].integer()};
  for (const Field& health : field["healths"].items(0, kMostHealths)) {
    findings.healths.push_back(health.integer(0, 100));
  }
  for (const Field& moment : field["moments"].items(0, kMostTurningPoints + 1)) {
    findings.moments.push_back(read_finding(moment));
  }
  return findings;
}

}  // namespace quintet
