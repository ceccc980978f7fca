#pragma once

#include <stdexcept>

namespace quintet {

/// Something from outside (a save, a case, an argument) cannot be used. The message says what and
/// where, in words fit to show to whoever sent it.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// It was sound as far as it went.
class CutInput : public BadInput {
 public:
  using BadInput::BadInput;
};

/// It is not damaged: a later release made it.
class NewerInput : public BadInput {
 public:
  NewerInput() : BadInput("it was made by a newer Quintet") {}
};

}  // namespace quintet
