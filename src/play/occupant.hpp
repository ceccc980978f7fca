#pragma once

#include "play/driver.hpp"

namespace quintet {

/// The driver of a seat whose owner keeps its clock, and makes any moves that are not a person's.
class Occupant final : public Driver {
 public:
  bool takes_input() const override { return is_a_person; }
  void start_afresh() override {}
  void drive(Seat& /*seat*/, double /*seconds*/) override {}
  bool is_idle(const Seat& /*seat*/) const override { return true; }

  bool is_a_person = false;
};

}  // namespace quintet
