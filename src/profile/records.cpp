#include "profile/records.hpp"

#include <algorithm>
#include <utility>

#include "core/bad_input.hpp"
#include "core/hash.hpp"
#include "core/strings.hpp"
#include "profile/room.hpp"
#include "record/files.hpp"

namespace quintet {

void Records::load(const std::string& key, const Text& name,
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
    warn({"storage.newer", name});
  } catch (const BadInput&) {
    set_aside(key, *stored);
    warn({"storage.damaged", name});
  }
}

void Records::save(const std::string& key, Json record) {
  record.set("format", kFormat);
  store(key, record.dump());
}

void Records::erase(const std::string& key) {
  store(key, std::nullopt);
}

void Records::trim() {
  if (keep_to_budget(browser_)) {
    mention_replays();
  }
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

std::vector<Notice> Records::take_notices() {
  return std::exchange(notices_, {});
}

void Records::store(const std::string& key, const std::optional<std::string>& text) {
  const bool untouchable = untouchable_.contains(key);
  if (!untouchable && write(key, text)) {
    unwritten_.erase(key);
    retry_unwritten();
    return;
  }
  unwritten_[key] = {.text = text, .over = browser_.read(key)};
  if (!untouchable && !std::exchange(said_cannot_save_, true)) {
    warn("storage.cannot-save");
  }
}

bool Records::write(const std::string& key, const std::optional<std::string>& text) {
  if (browser_.write(key, text)) {
    return true;
  }
  if (!text || is_replay_key(key)) {
    return false;
  }
  // A new key needs room too, and the host puts a prefix before it.
  constexpr std::size_t kMargin = 64;
  const std::size_t held = std::min(browser_.read(key).value_or("").size(), text->size());
  if (!make_room(browser_, text->size() - held + kMargin)) {
    return false;
  }
  mention_replays();
  return browser_.write(key, text);
}

void Records::warn(const Text& text) {
  notices_.push_back({.text = text, .stays = Notice::Stays::UntilDismissed});
}

void Records::mention_replays() {
  if (!std::exchange(said_replays_went_, true)) {
    notices_.push_back({.text = "storage.replays-went", .stays = Notice::Stays::AMoment});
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
