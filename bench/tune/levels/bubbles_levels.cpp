#include <algorithm>

#include "core/casual.hpp"
#include "games/bubbles/rules/flight.hpp"
#include "tune/levels/sketch.hpp"

namespace quintet::tune {
namespace {

/// Letters are as in a position. "o" is one of the sketch's `colours`, which takes after a
/// neighbour `clumping` times in 100; "*" is such a one in ice, and "@" one with a captive.
bool draw_bubbles(const Sketch& sketch, Random& dice, Json& position) {
  using namespace bubbles;
  const std::string colours = sketch.letters("colours", "RYGC");
  std::array<char, kCellNumbers> painted{};
  std::vector<std::string> rows = sketch.picture;
  Json captives = Json::array();
  for (const Cell cell : Cells::top_rows(static_cast<int>(rows.size()))) {
    const int row = row_of(cell);
    char& mark = rows[row].at(cell - cell_at(row, 0));
    if (!std::string_view("o*@").contains(mark)) {
      continue;
    }
    std::string nearby;
    for (const Cell neighbour : Cells(cell).neighbours()) {
      nearby.append(painted[neighbour] == 0 ? 0 : 1, painted[neighbour]);
    }
    const bool swayed = !nearby.empty() && dice.below(100) < sketch.number("clumping", 60);
    const std::string& choices = swayed ? nearby : colours;
    painted[cell] = choices[dice.below(static_cast<int>(choices.size()))];
    if (mark == '@') {
      captives.push(Json::array(std::array{row, cell - cell_at(row, 0)}));
    }
    mark = static_cast<char>(painted[cell] + (mark == '*' ? 'a' - 'A' : 0));
  }
  position.set("rows", Json::array(rows));
  position.set("captives", captives);
  return true;
}

/// By up to a degree.
Command slip_shot(Command shot, Random& whim) {
  const bubbles::Angle angle = shot.arguments[0] + casual::slip(whim, bubbles::kTenthsInDegree);
  shot.arguments[0] = std::clamp(angle, -bubbles::kWidestAngle, bubbles::kWidestAngle);
  return shot;
}

}  // namespace

Designer bubbles_designer() {
  return {.id = "bubbles", .draw = draw_bubbles, .slip = slip_shot, .tries = 24};
}

}  // namespace quintet::tune
