// libFuzzer's entry points. QUINTET_READER names the reader, and the last argument is the corpus
// folder, to which that reader's samples are added first. `./run fuzz` sets both.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>

#include "core/random.hpp"
#include "fuzz/readers.hpp"

namespace {

const quintet::fuzz::Reader* reader = nullptr;

/// Swaps one number of the text for a nearby or an extreme one. Blind changes seldom leave JSON
/// whole, and it is the values that reach the rules and the views.
void change_a_number(std::string& text, quintet::Random& random) {
  constexpr std::string_view kDigits = "0123456789";
  constexpr std::array kExtremes{"0",     "-1",         "2048",        "1e-40",
                                 "1e38",  "2147483647", "-2147483648", "4611686018427387904",
                                 "65536", "1000000",    "432000",      "9223372036854775807"};
  const auto first = text.find_first_of(kDigits, random.below(static_cast<int>(text.size())));
  if (first != std::string::npos) {
    const std::string number = random.below(2) == 0 ? kExtremes[random.below(kExtremes.size())]
                                                    : std::to_string(random.below(33));
    text.replace(first, text.find_first_not_of(kDigits, first) - first, number);
  }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  const char* name = std::getenv("QUINTET_READER");
  const auto all = quintet::fuzz::readers();
  const auto found =
      std::ranges::find(all, name != nullptr ? name : "", &quintet::fuzz::Reader::name);
  if (found == all.end()) {
    std::fputs("QUINTET_READER must be saves, imports, cases, replays or links\n", stderr);
    std::exit(2);
  }
  reader = &*found;
  // Where the last argument is an input to try again, and no folder, these files fail to open.
  const std::string corpus = (*arguments)[*count - 1];
  int number = 0;
  for (const std::string& sample : reader->samples()) {
    std::ofstream(corpus + "/sample-" + std::to_string(++number)) << sample;
  }
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                    unsigned seed) {
  quintet::Random random(seed);
  if (size == 0 || random.below(2) == 0) {
    return LLVMFuzzerMutate(data, size, most);
  }
  std::string text(data, data + size);
  change_a_number(text, random);
  text.resize(std::min(text.size(), most));
  std::ranges::copy(text, data);
  return text.size();
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  reader->feed(std::string(data, data + size));
  return 0;
}
}
// NOLINTEND(readability-identifier-naming)
