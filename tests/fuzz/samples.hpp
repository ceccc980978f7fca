#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/slot.hpp"

// Sound inputs for each reader, from which the fuzzer begins.

namespace quintet::fuzz {

using Samples = std::vector<std::string>;

Samples saves();
Samples exports();
Samples cases();
Samples replays();
Samples links();
Samples levels();
Samples matches();

std::vector<Slot> all_slots();

/// Takes the first line off `input`.
std::string_view take_line(std::string_view& input);

}  // namespace quintet::fuzz
