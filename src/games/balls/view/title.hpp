#pragma once

#include "games/balls/rules/pile.hpp"
#include "stage/tableau.hpp"

namespace quintet::balls {

/// The start screen's picture: balls of every colour drop round a 2048, in a low wooden box.
class Title final : public Tableau {
 public:
  Title();

  void draw(Frame& frame, const Stage& stage) const override;

 private:
  Pile pile_;
};

}  // namespace quintet::balls
