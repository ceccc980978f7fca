#pragma once

#include "games/tenten/rules/board.hpp"

// Plain counts of a grid's room, which a player can check by eye.
namespace quintet::tenten {

constexpr Piece kSquare = piece(Family::Square, "##/##");
constexpr Piece kBigSquare = piece(Family::BigSquare, "###/###/###");
constexpr Piece kBarAcross = piece(Family::Bar5, "#####");
constexpr Piece kBarDown = piece(Family::Bar5, "#/#/#/#/#");

inline int count_places(const Piece& piece, Cells filled) {
  return places_for(piece, filled).count();
}

/// The free cells that the piece could cover.
inline Cells room_for(const Piece& piece, Cells filled) {
  const Cells places = places_for(piece, filled);
  Cells room;
  for (const Cell cell : piece.cells) {
    room = room | places.moved(cell);
  }
  return room;
}

/// Free cells with no free cell beside them.
inline Cells holes_in(Cells filled) {
  const Cells free = kGrid - filled;
  return free - free.moved({1, 0}) - free.moved_back({1, 0}) - free.moved({0, 1}) -
         free.moved_back({0, 1});
}

}  // namespace quintet::tenten
