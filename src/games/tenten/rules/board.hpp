#pragma once

#include <array>

#include "games/tenten/rules/pieces.hpp"
#include "games/tenten/rules/specials.hpp"

namespace quintet::tenten {

/// Full rows and columns.
struct Lines {
  int rows = 0;
  int columns = 0;
  Cells cells;

  int count() const { return rows + columns; }
  int crossings() const { return rows * columns; }
};

/// What comes of putting a piece somewhere.
struct Placement {
  Cells covered;
  Lines cleared;

  /// All that is filled once the lines have gone.
  Cells left;
};

/// Every cell on which the top left of the piece's box could go.
Cells places_for(const Piece& piece, Cells filled);

/// `corner` is one of the piece's places. The move, the ghost, the deal and the bots all ask this.
Placement try_placing(const Piece& piece, Cell corner, Cells filled);

/// Which cells are filled, the family of the piece that filled each, and which are special.
class Board {
 public:
  Cells filled() const { return filled_; }
  Family family_at(Cell cell) const { return families_[cell.index()]; }
  const Specials& specials() const { return specials_; }

  void fill(Cells cells, Family family);
  void remove(Cells cells) { filled_ = filled_ - cells; }

  /// Each is on a filled cell.
  void set_specials(const Specials& specials) { specials_ = specials; }

 private:
  Cells filled_;
  Specials specials_;
  std::array<Family, kCellCount> families_{};
};

}  // namespace quintet::tenten
