#pragma once

#include <cstdint>

#include "profile/profile.hpp"

namespace quintet {

/// A whole profile as one file. `name` is given to a wallet that has none yet, and the runs in
/// progress are noted as carried.
Json export_profile(Games games, Profile& profile, std::uint64_t name);

}  // namespace quintet
