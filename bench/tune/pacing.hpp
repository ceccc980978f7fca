#pragma once

#include <string_view>

namespace quintet::tune {

/// Prints how long a Combo game lasts and what skill is worth in it and in its daily, as a table of
/// medians. With no id, it takes each game that has such a mode.
void print_pacing(std::string_view id, int first_seed, int games);

/// Prints in how many games Casual and Look-ahead do each mission and each badge.
void print_feats(std::string_view id, int first_seed, int games);

}  // namespace quintet::tune
