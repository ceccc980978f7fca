#include "profile/room.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "core/bad_input.hpp"
#include "core/field.hpp"
#include "core/json.hpp"
#include "profile/browser.hpp"
#include "record/files.hpp"

namespace quintet {
namespace {

struct Spare {
  bool is_best = false;
  std::int64_t date = 0;
  std::string key;
  std::string text;

  std::size_t letters() const { return key.size() + text.size(); }
};

/// In the order in which they give way. One that this release cannot read is not ours to remove.
std::vector<Spare> spare_records(Browser& browser) {
  const auto order = [](const Spare& spare) {
    return std::tie(spare.is_best, spare.date, spare.key);
  };
  std::vector<Spare> spares;
  for (const std::string& key : browser.keys()) {
    if (!is_replay_key(key)) {
      continue;
    }
    Spare spare{
        .is_best = key.starts_with("best/"), .key = key, .text = browser.read(key).value_or("")};
    try {
      const Json replay = Json::parse(spare.text);
      check_format(Field(replay));
      spare.date = Field(replay)["date"].integer64();
    } catch (const BadInput&) {
      continue;
    }
    const auto place = std::ranges::upper_bound(spares, order(spare), {}, order);
    spares.insert(place, std::move(spare));
  }
  return spares;
}

bool remove_first(Browser& browser, const std::vector<Spare>& spares, std::size_t letters) {
  std::size_t freed = 0;
  for (const Spare& spare : spares) {
    if (freed < letters && browser.write(spare.key, std::nullopt)) {
      freed += spare.letters();
    }
  }
  return freed > 0;
}

}  // namespace

bool is_replay_key(std::string_view key) {
  return key.starts_with("best/") || key.starts_with("latest/");
}

bool keep_to_budget(Browser& browser) {
  std::size_t letters = 0;
  for (const std::string& key : browser.keys()) {
    letters += key.size() + browser.read(key).value_or("").size();
  }
  return letters > kStorageBudget &&
         remove_first(browser, spare_records(browser), letters - kStorageBudget);
}

bool make_room(Browser& browser, std::size_t letters) {
  const std::vector<Spare> spares = spare_records(browser);
  std::size_t to_spare = 0;
  for (const Spare& spare : spares) {
    to_spare += spare.letters();
  }
  // Storage that is only full still takes a record in its own place. One that is broken does not.
  return !spares.empty() && to_spare >= letters && browser.write(spares[0].key, spares[0].text) &&
         remove_first(browser, spares, letters);
}

}  // namespace quintet
