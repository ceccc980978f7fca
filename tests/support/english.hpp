#pragma once

#include <string>

#include "core/field.hpp"
#include "core/text.hpp"

namespace quintet {

/// As the page would word it. Throws for an id that no catalogue has, and for an argument that its
/// message lacks or does not use.
std::string english(const Field& text);
std::string english(const Text& text);

}  // namespace quintet
