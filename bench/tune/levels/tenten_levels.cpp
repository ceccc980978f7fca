#include "games/tenten/rules/board.hpp"
#include "games/tenten/rules/deal.hpp"
#include "tune/levels/sketch.hpp"

namespace quintet::tune {
namespace {

tenten::Cells cells_where(const std::vector<std::string>& rows, bool (*wanted)(char)) {
  tenten::Cells cells;
  for (const tenten::Cell cell : tenten::kGrid) {
    cells = wanted(rows.at(cell.y).at(cell.x)) ? cells | tenten::Cells(cell) : cells;
  }
  return cells;
}

/// Letters are as in a position, but that `carve` pieces of at least `smallest` cells are cut out
/// of the capitals, and are then the deal.
bool draw_tenten(const Sketch& sketch, Random& dice, Json& position) {
  using namespace tenten;
  std::vector<std::string> rows = sketch.picture;
  Json to_come = Json::array();
  for (int carved = 0; carved < sketch.number("carve", 0); ++carved) {
    const int index = dice.below(kPieces.size());
    const Cells soft = cells_where(rows, [](char mark) { return mark >= 'A' && mark <= 'Z'; });
    const Cells places = places_for(kPieces[index], kGrid - soft);
    if (places.empty() || kPieces[index].cells.count() < sketch.number("smallest", 3)) {
      return false;
    }
    for (const Cell cell : kPieces[index].cells.moved(any_of(places, dice))) {
      rows[cell.y][cell.x] = '.';
    }
    to_come.push(index);
  }
  Json setup = Field(position)["setup"].copy();
  setup.set("toCome", to_come);
  position.set("setup", setup);
  position.set("rows", Json::array(rows));
  position.set("dock", Json::array(std::array<Json, kSlots>{}));
  position.set("marks", Json::array());
  const Cells filled = cells_where(rows, [](char mark) { return mark != '.'; });
  return try_placing({}, {}, filled).cleared.count() == 0;
}

}  // namespace

Designer tenten_designer() {
  return {.id = "tenten", .draw = draw_tenten, .tries = 60};
}

}  // namespace quintet::tune
