#include "profile/records.hpp"

#include <algorithm>
#include <utility>

#include "core/bad_input.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "record/files.hpp"

namespace quintet {

void Records::load(const std::string& key, std::string_view name,
                   const std::function<void(const Field&)>& read) {
  const std::optional<std::string> stored = text(key);
  if (!stored) {
    return;
  }
  try {
    const Json parsed = Json::parse(*stored);
    const Field record(parsed);
    check_format(record);
    read(record);
  } catch (const NewerInput&) {
    leave_alone(key);
    notices_.push_back(std::string(name) +
                       " came from a newer Quintet, and will be left as it is. Reload to update.");
  } catch (const BadInput& error) {
    set_aside(key, *stored);
    notices_.push_back(std::string(name) + " could not be read, and has been set aside (" +
                       error.what() + ").");
  }
}

void Records::save(const std::string& key, Json record) {
  record.set("format", kFormat);
  store(key, record.dump());
}

void Records::erase(const std::string& key) {
  store(key, std::nullopt);
}

std::optional<std::string> Records::text(const std::string& key) {
  const auto kept = unwritten_.find(key);
  return kept == unwritten_.end() || superseded(key, kept->second) ? browser_.read(key)
                                                                   : kept->second.text;
}

bool Records::has_unwritten() const {
  return std::ranges::any_of(
      unwritten_, [&](const auto& entry) { return !untouchable_.contains(entry.first); });
}

std::set<std::string> Records::keys() {
  const std::vector<std::string> stored = browser_.keys();
  std::set<std::string> all(stored.begin(), stored.end());
  for (const auto& [key, record] : unwritten_) {
    all.insert(key);
  }
  return all;
}

std::optional<std::string> Records::raw_text(const std::string& key) {
  return untouchable_.contains(key) ? browser_.read(key) : text(key);
}

std::vector<std::string> Records::take_notices() {
  return std::exchange(notices_, {});
}

void Records::store(const std::string& key, const std::optional<std::string>& text) {
  const bool untouchable = untouchable_.contains(key);
  if (!untouchable && browser_.write(key, text)) {
    unwritten_.erase(key);
    retry_unwritten();
    return;
  }
  unwritten_[key] = {.text = text, .over = browser_.read(key)};
  if (!untouchable && !std::exchange(said_cannot_save_, true)) {
    notices_.emplace_back(
        "Quintet cannot save here: storage is full or switched off. You can play on, but progress "
        "lasts only until this tab closes.");
  }
}

void Records::retry_unwritten() {
  std::erase_if(unwritten_, [&](const auto& entry) {
    const auto& [key, record] = entry;
    return superseded(key, record) ||
           (!untouchable_.contains(key) && browser_.write(key, record.text));
  });
}

/// Another tab has written the record since, and what is stored outranks what never was.
bool Records::superseded(const std::string& key, const Unwritten& record) {
  return !untouchable_.contains(key) && browser_.read(key) != record.over;
}

void Records::set_aside(const std::string& key, const std::string& text) {
  // Named by its content, so that one casualty never replaces another.
  const std::string aside = "aside/" + key + "/" + hexadecimal(hash_text(text));
  if (!browser_.write(aside, text) || !browser_.write(key, std::nullopt)) {
    leave_alone(key);
  }
}

void Records::leave_alone(const std::string& key) {
  untouchable_.insert(key);
  unwritten_[key] = {};
}

}  // namespace quintet
