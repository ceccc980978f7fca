#include "games/balls/rules/notation.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "core/bad_input.hpp"
#include "core/doublings.hpp"
#include "core/syntax.hpp"
#include "games/balls/rules/combo_notation.hpp"
#include "games/balls/rules/physics.hpp"

// Every float is exactly a double, and JSON keeps a double exactly, so plain numbers save each bit.
namespace quintet::balls {
namespace {

/// A position may start a ball this high. A save allows for it being thrown up from there.
constexpr float kHighestPlacing = 100;
constexpr float kHighestFlight = 1000;

/// Far more than a lifetime holds, and far from overflow.
constexpr std::int64_t kMostDrops = std::int64_t{1} << 50;

/// The limits are whole numbers, and are printed as such.
float read_float(const Field& field, float low, float high) {
  const double number = field.number();
  if (number < low || number > high) {
    field.expected("a number from " + std::to_string(static_cast<int>(low)) + " to " +
                   std::to_string(static_cast<int>(high)));
  }
  return static_cast<float>(number);
}

float read_signed(const Field& field, float most) {
  return read_float(field, -most, most);
}

/// In the order of `Special`.
constexpr std::array<std::string_view, 4> kSpecialNames{"", "wild", "bomb", "stone"};

Json write_piece(Piece piece) {
  return piece.numbered() ? Json(value_of(piece.exponent))
                          : Json(kSpecialNames[std::to_underlying(piece.special)]);
}

Piece read_piece(const Field& field, const Rules::State& state) {
  for (const Special special : {Special::Wild, Special::Bomb, Special::Stone}) {
    if (state.combo && field.copy() == write_piece(piece_of(special))) {
      return piece_of(special);
    }
  }
  return {.exponent = read_doublings(field, kTopExponent)};
}

/// A ball that is still growing says its radius. None is smaller than a 2, or larger than its
/// exponent.
Body read_resting_body(const Field& ball, Exponent exponent, float highest) {
  const auto radius = ball.find("r");
  return {.position = {read_float(ball["x"], 0, kBoxWidth), read_float(ball["y"], 0, highest)},
          .radius = radius ? static_cast<float>(std::clamp<double>(radius->number(), radius_of(1),
                                                                   radius_of(exponent)))
                           : radius_of(exponent)};
}

Json write_resting_ball(const Box& box, int index) {
  const Body& body = box.body(index);
  return Json::object({{"value", write_piece(box.ball(index).piece())},
                       {"x", body.position.x},
                       {"y", body.position.y},
                       {"r", body.radius}});
}

Json write_moving_ball(const Box& box, int index) {
  const Body& body = box.body(index);
  Json ball = write_resting_ball(box, index);
  ball.set("vx", body.velocity.x);
  ball.set("vy", body.velocity.y);
  ball.set("spin", body.spin);
  ball.set("angle", body.angle);
  ball.set("landed", box.ball(index).landed);
  ball.set("ticksOver", box.ball(index).ticks_over);
  if (box.ball(index).live_ticks > 0) {
    ball.set("liveTicks", box.ball(index).live_ticks);
    ball.set("links", box.ball(index).links);
  }
  return ball;
}

void read_moving_ball(const Field& ball, Rules::State& state) {
  const Piece piece = read_piece(ball["value"], state);
  Body body = read_resting_body(ball, piece.exponent, kHighestFlight);
  body.velocity = {read_signed(ball["vx"], kPhysics.top_speed),
                   read_signed(ball["vy"], kPhysics.top_speed)};
  body.spin = read_signed(ball["spin"], kPhysics.top_speed);
  body.angle = read_signed(ball["angle"], 1);
  Ball read{.exponent = piece.exponent,
            .special = piece.special,
            .landed = ball["landed"].boolean(),
            .ticks_over = ball["ticksOver"].integer(0, state.box.tuning().grace_ticks + 1)};
  if (const auto live = ball.find("liveTicks"); live && state.combo) {
    read.live_ticks = live->integer(1, kLiveTicks);
    read.links = ball["links"].integer(0, piece.numbered() ? kTopExponent : 0);
  }
  state.box.add(read, body);
}

Json write_load(const Load& load) {
  return Json::object({{"first", load.first},
                       {"second", load.second},
                       {"push", load.push},
                       {"friction", load.friction}});
}

Json write_obstacle(const Obstacle& obstacle) {
  const auto [from, to, radius] = obstacle;
  return Json::array(std::array{from.x, from.y, to.x, to.y, radius});
}

/// Each is the x and y of one end and of the other, and a radius.
void read_obstacles(const Field& position, Box& box) {
  constexpr float kThinnest = 0.1F;
  if (const auto obstacles = position.find("obstacles")) {
    for (const Field& each : obstacles->items(0, kMostObstacles)) {
      std::array<float, 5> numbers{};
      std::ranges::transform(each.items(5, 5), numbers.begin(),
                             [](const Field& number) { return read_float(number, 0, kBoxWidth); });
      box.add(Obstacle{{numbers[0], numbers[1]},
                       {numbers[2], numbers[3]},
                       std::clamp(numbers[4], kThinnest, 2.F)});
    }
  }
}

Load read_load(const Field& load, const Box& box) {
  const int balls = box.count();
  const int lowest = kRightWall - static_cast<int>(box.pile().obstacles.size());
  const int second = load["second"].integer(0, kMostBalls - 1);
  if (second >= balls) {
    load["second"].expected("an index into balls");
  }
  return {.first = load["first"].integer(lowest, second - 1),
          .second = second,
          .push = read_float(load["push"], 0, kPhysics.greatest_impulse),
          .friction = read_signed(load["friction"], kPhysics.greatest_impulse)};
}

Json write_contents(const Rules& rules, Json (*write_ball)(const Box&, int)) {
  Json balls = Json::array();
  for (int index = 0; index < rules.box().count(); ++index) {
    balls.push(write_ball(rules.box(), index));
  }
  Json contents = Json::object({{"balls", balls},
                                {"current", write_piece(rules.state().current)},
                                {"next", write_piece(rules.state().next)}});
  if (const ComboPlay* combo = rules.combo()) {
    contents.set("line", rules.box().line());
    write_combo_position(*combo, contents);
  }
  if (const std::vector<Obstacle>& obstacles = rules.box().pile().obstacles; !obstacles.empty()) {
    contents.set("obstacles", Json::array(obstacles, write_obstacle));
  }
  return contents;
}

}  // namespace

Json Notation::write_position(const Rules& rules) {
  return write_contents(rules, write_resting_ball);
}

Rules Notation::read_position(const Field& position, const Rules& fresh) {
  Rules::State state = fresh.state();
  if (const auto balls = position.find("balls")) {
    for (const Field& ball : balls->items(0, kMostBalls)) {
      const Piece piece = read_piece(ball["value"], state);
      state.box.add({.exponent = piece.exponent, .special = piece.special, .landed = true},
                    read_resting_body(ball, piece.exponent, kHighestPlacing));
    }
  }
  if (const auto current = position.find("current")) {
    state.current = read_piece(*current, state);
  }
  if (const auto next = position.find("next")) {
    state.next = read_piece(*next, state);
  }
  if (state.combo) {
    read_combo_position(position, *state.combo);
    read_obstacles(position, state.box);
    if (const auto line = position.find("line")) {
      state.box.set_line(read_float(*line, 0, kHighestDeadLine));
    }
  }
  return Rules(std::move(state));
}

Json Notation::write_snapshot(const Rules& rules) {
  const Rules::State& state = rules.state();
  Json snapshot = write_contents(rules, write_moving_ball);
  snapshot.set("loads", Json::array(state.box.pile().loads, write_load));
  snapshot.set("calmTicks", state.box.calm_ticks());
  snapshot.set("reloadTicks", state.reload_ticks);
  snapshot.set("score", state.score);
  snapshot.set("drops", state.drops);
  snapshot.set("deal", Json::bits(state.deal.state()));
  if (state.combo) {
    write_combo_history(*state.combo, snapshot);
  }
  return snapshot;
}

Rules Notation::read_snapshot(const Field& snapshot, const Terms& terms) {
  const auto mode = static_cast<Mode>(terms.mode);
  Rules::State state{
      .box = Box(terms.version, mode),
      .reload_ticks = snapshot["reloadTicks"].integer(0, tuning_of(terms.version).reload_ticks),
      .score = snapshot["score"].integer64(0, kHighestScore),
      .drops = snapshot["drops"].integer64(0, kMostDrops),
      .deal = Random(snapshot["deal"].bits())};
  if (mode == Mode::Combo) {
    state.combo = read_combo_snapshot(snapshot, terms.version);
    read_obstacles(snapshot, state.box);
    state.box.set_line(read_float(snapshot["line"], 0, kHighestDeadLine));
  }
  state.current = read_piece(snapshot["current"], state);
  state.next = read_piece(snapshot["next"], state);
  for (const Field& ball : snapshot["balls"].items(0, kMostBalls)) {
    read_moving_ball(ball, state);
  }
  std::vector<Load> loads;
  for (const Field& load : snapshot["loads"].items(0, kMostBalls * kMostBalls)) {
    loads.push_back(read_load(load, state.box));
  }
  // A box too full to take a ball must stay awake, so that it overflows.
  const int calmest = state.box.count() < kMostBalls ? kTicksToSleep : 0;
  state.box.restore(loads, std::min(snapshot["calmTicks"].integer(0, kTicksToSleep), calmest));
  return Rules(std::move(state));
}

Command Notation::read_move(const Field& move) {
  if (move.text() == "shake") {
    return kShake;
  }
  const std::optional<double> aim = read_amount(move, "drop");
  if (!aim) {
    move.expected(R"("drop X" with X a number such as 4.25, "shake", or "wait TICKS")");
  }
  return drop_at(*aim);
}

bool Notation::play_move(Rules& rules, Command command) {
  if (rules.moves() >= kMostCaseDrops) {
    throw BadInput("moves: expected at most " + std::to_string(kMostCaseDrops) + " drops");
  }
  std::vector<Event> events;
  bool waited = false;
  while (command != kShake && !rules.ready() && rules.ticking()) {
    rules.tick(events);
    waited = true;
  }
  return rules.apply(command, events) || waited;
}

}  // namespace quintet::balls
