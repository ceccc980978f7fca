#pragma once

#include "stage/tableau.hpp"

namespace quintet::blocks {

/// The start screen's picture: blocks tumble in round a great golden 2048, and come to rest.
class Title final : public Tableau {
 public:
  Title();

  void draw(Frame& frame, const Stage& stage) const override;
};

}  // namespace quintet::blocks
