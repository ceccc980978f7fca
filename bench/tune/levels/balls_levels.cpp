#include <cmath>

#include "core/casual.hpp"
#include "games/balls/rules/notation.hpp"
#include "tune/levels/sketch.hpp"

namespace quintet::tune {
namespace {

/// A mark of the picture is a unit wide, and this high.
constexpr double kMarkHeight = 1.5;

/// To a place that is short to write, and exact as a float.
double to_a_64th(double length) {
  return std::round(length * 64) / 64;
}

/// 1 to 9 are the values 2 to 512, "?" is one of the sketch's `values`, and "s" is a stone.
Json balls_in(const Sketch& sketch, Random& dice) {
  const std::string values = sketch.letters("values", "12345");
  Json balls = Json::array();
  double y = kMarkHeight * (static_cast<double>(sketch.picture.size()) + 0.5);
  for (const std::string& row : sketch.picture) {
    y -= kMarkHeight;
    for (int x = 0; x < std::ssize(row); ++x) {
      const char any = values[dice.below(static_cast<int>(values.size()))];
      const char mark = row[x] == '?' ? any : row[x];
      if (mark != '.') {
        balls.push(
            Json::object({{"value", mark == 's' ? Json("stone") : Json(value_of(mark - '0'))},
                          {"x", x + 0.5 + dice.between(-0.1F, 0.1F)},
                          {"y", y}}));
      }
    }
  }
  return balls;
}

/// The balls fall from their marks, and the level begins with the pile that they make. No more than
/// `merges` of them may merge on the way.
bool draw_balls(const Sketch& sketch, Random& dice, Json& position) {
  using namespace balls;
  constexpr int kMostTicks = 1200;
  position.set("balls", balls_in(sketch, dice));
  const Rules fresh(Terms{.mode = static_cast<int>(Mode::Combo)});
  Rules rules = Notation::read_position(Field(position), fresh);
  const int count = rules.box().count();
  std::vector<Event> events;
  for (int tick = 0; tick < kMostTicks && rules.ticking(); ++tick) {
    rules.tick(events);
  }
  const Json settled = Notation::write_position(rules);
  position.set("balls",
               Json::array(Field(settled)["balls"].items(0, kMostBalls), [](const Field& ball) {
                 return Json::object({{"value", ball["value"].copy()},
                                      {"x", to_a_64th(ball["x"].number())},
                                      {"y", to_a_64th(ball["y"].number())}});
               }));

  // A new game's first two are from the whole deal.
  const int values = Field(position)["setup"].integer_or("values", Setup().values, 3, 5);
  for (const char* key : {"current", "next"}) {
    if (!Field(position).find(key)) {
      position.set(key, value_of(1 + dice.below(values)));
    }
  }
  return !rules.ticking() && count - rules.box().count() <= sketch.number("merges", 0);
}

/// By up to a fifth of a unit.
Command slip_drop(Command move, Random& whim) {
  const double error = casual::slip(whim, balls::kAimSteps / 5) / double{balls::kAimSteps};
  return move == balls::kShake ? move : balls::drop_at(balls::aim_of(move) + error);
}

}  // namespace

Designer balls_designer() {
  return {.id = "balls", .draw = draw_balls, .slip = slip_drop, .tries = 4};
}

}  // namespace quintet::tune
