#include <algorithm>
#include <ranges>

#include "games/tetra/rules/placements.hpp"
#include "games/tetra/rules/rules.hpp"
#include "tune/levels/sketch.hpp"

namespace quintet::tune {
namespace {

/// A well as its marks, bottom first.
struct Quarry {
  std::vector<std::string> rows;

  char at(tetra::Cell cell) const {
    const bool inside =
        cell.x >= 0 && cell.x < tetra::kColumns && cell.y >= 0 && cell.y < std::ssize(rows);
    return inside ? rows[cell.y][cell.x] : '.';
  }

  tetra::Well well() const {
    tetra::Well well;
    for (int y = 0; y < std::ssize(rows); ++y) {
      for (int x = 0; x < tetra::kColumns; ++x) {
        if (rows[y][x] != '.') {
          well.fill({x, y});
        }
      }
    }
    return well;
  }

  Quarry without(const tetra::Piece& piece) const {
    Quarry rest = *this;
    for (const tetra::Cell cell : piece.cells()) {
      rest.rows[cell.y][cell.x] = '.';
    }
    return rest;
  }

  /// Each way for a piece to lie wholly on cells of this mark.
  std::vector<tetra::Piece> pieces_on(tetra::Kind kind, char mark) const {
    std::vector<tetra::Piece> found;
    for (int facing = 0; facing < 4; ++facing) {
      for (int y = -tetra::kBoxReach; y < std::ssize(rows); ++y) {
        for (int x = -tetra::kBoxReach; x < tetra::kColumns; ++x) {
          const tetra::Piece piece{kind, facing, {x, y}};
          if (std::ranges::all_of(piece.cells(),
                                  [&](tetra::Cell cell) { return at(cell) == mark; })) {
            found.push_back(piece);
          }
        }
      }
    }
    return found;
  }
};

/// Whether it can be steered back: by a straight drop, or else only by a tuck or a spin.
bool goes_back(const tetra::Well& well, const tetra::Piece& piece, bool tucked) {
  bool reached = false;
  tetra::Placements(well, piece.kind).each([&](const tetra::Piece& place) {
    reached = reached || std::ranges::is_permutation(place.cells(), piece.cells());
  });
  const bool straight = well.landing(piece.moved({0, tetra::kWellRows})) == piece;
  return reached && straight != tucked;
}

/// Plays backwards: takes out a piece that could be put back, and returns its letter.
std::optional<char> carve(Quarry& quarry, bool tucked, Random& dice) {
  const auto kind = static_cast<tetra::Kind>(dice.below(tetra::kKindCount));
  std::vector<tetra::Piece> pieces = quarry.pieces_on(kind, '?');
  std::erase_if(pieces, [&](const tetra::Piece& piece) {
    return !goes_back(quarry.without(piece).well(), piece, tucked);
  });
  if (pieces.empty()) {
    return std::nullopt;
  }
  quarry = quarry.without(pieces[dice.below(static_cast<int>(pieces.size()))]);
  return tetra::letter_of(kind);
}

/// A row of "=" has `holes` that the tool places, and a row of "*" also has a gem.
void lay_strata(Quarry& quarry, int holes, Random& dice) {
  for (std::string& row : quarry.rows) {
    if (const char mark = row[0]; mark == '=' || mark == '*') {
      row.assign(tetra::kColumns, '#');
      const int hole = dice.below(tetra::kColumns - holes + 1);
      row[(hole + holes + dice.below(tetra::kColumns - holes)) % tetra::kColumns] =
          mark == '*' ? tetra::kGem : '#';
      row.replace(hole, holes, holes, '.');
    }
  }
}

/// "#" is rock, and "g" a gem. `carve` has a letter for each piece of the deal, in order: "?" for
/// any piece that is cut out of the "?"s, "!" for one of those that must be tucked back, and a
/// piece's own letter for the place that is marked with it. The piece numbered `swap` comes first.
bool draw_tetra(const Sketch& sketch, Random& dice, Json& position) {
  Quarry quarry{{sketch.picture.rbegin(), sketch.picture.rend()}};
  lay_strata(quarry, sketch.number("holes", 1), dice);
  std::string queue = sketch.letters("carve", "");
  for (char& letter : queue | std::views::reverse) {
    if (const std::size_t kind = tetra::kLetters.find(letter); kind != std::string_view::npos) {
      const std::vector<tetra::Piece> marked =
          quarry.pieces_on(static_cast<tetra::Kind>(kind), letter);
      quarry = quarry.without(marked.at(marked.size() - 1));
    } else if (const std::optional<char> carved = carve(quarry, letter == '!', dice)) {
      letter = *carved;
    } else {
      return false;
    }
  }
  if (const int early = sketch.number("swap", 0); early > 1) {
    std::ranges::rotate(queue.begin(), queue.begin() + early - 1, queue.begin() + early);
  }
  std::ranges::reverse(quarry.rows);
  for (std::string& row : quarry.rows) {
    std::ranges::replace(row, '?', '#');
  }
  position.set("rows", Json::array(quarry.rows));
  position.set("garbage", static_cast<int>(quarry.rows.size()));
  position.set("toCome", sketch.number("toCome", 0));
  position.set("level", queue.empty() ? sketch.number("speed", 0) : tetra::kPracticeLevel);
  if (!queue.empty()) {
    position.set("queue", queue);
  }
  return std::ranges::all_of(quarry.rows, [](const std::string& row) { return row.contains('.'); });
}

}  // namespace

Designer tetra_designer() {
  return {.id = "tetra", .draw = draw_tetra, .tries = 120};
}

}  // namespace quintet::tune
