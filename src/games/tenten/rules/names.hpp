#pragma once

#include <array>
#include <utility>

#include "core/text.hpp"
#include "games/tenten/rules/pieces.hpp"

namespace quintet::tenten {

inline TextId name_of(const Piece& piece) {
  constexpr std::array<TextId, kFamilyCount> kNames{
      "tenten.single", "tenten.bar-2",      "tenten.bar-3",  "tenten.bar-4",      "tenten.bar-5",
      "tenten.square", "tenten.big-square", "tenten.corner", "tenten.big-corner", "tenten.shape-t",
      "tenten.zigzag", "tenten.shape-l",    "tenten.piece"};
  return kNames[std::to_underlying(piece.family)];
}

}  // namespace quintet::tenten
