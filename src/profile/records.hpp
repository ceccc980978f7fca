#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/field.hpp"
#include "core/json.hpp"
#include "profile/browser.hpp"
#include "profile/notice.hpp"

namespace quintet {

/// Versioned JSON records in the host's storage. Nothing here ever destroys what it cannot read:
/// a damaged record is moved aside, and a newer one is left alone. What cannot be written is kept
/// in memory, so that the game plays on, and is tried again. Either way the player is told, once.
class Records {
 public:
  explicit Records(Browser& browser) : browser_(browser) {}

  /// Calls `read` on the record, if there is a usable one; `read` throws BadInput if it is damaged.
  /// `name` is what the player would call it, as a label: "your wallet".
  void load(const std::string& key, const Text& name,
            const std::function<void(const Field&)>& read);

  /// Load a key before saving or erasing it: that is how a newer record is noticed.
  void save(const std::string& key, Json record);
  void erase(const std::string& key);
  /// Lets old replays go if storage is over its budget. It reads every record, so it is not for
  /// every move.
  void trim();

  /// The record as it is stored, to tell whether another tab has changed it.
  std::optional<std::string> text(const std::string& key);

  /// Whether anything waits in memory for storage to work again.
  bool has_unwritten() const;

  /// Of every record, stored or in memory.
  std::set<std::string> keys();

  /// What is stored under a key that this release must not touch, or else `text`.
  std::optional<std::string> raw_text(const std::string& key);

  /// Messages for the player, each of which is returned once.
  std::vector<Notice> take_notices();

 private:
  /// A record that is in memory only, and what was stored when it could not be written.
  struct Unwritten {
    std::optional<std::string> text;
    std::optional<std::string> over;
  };

  bool write(const std::string& key, const std::optional<std::string>& text);
  void warn(const Text& text);
  void mention_replays();
  void retry_unwritten();
  bool superseded(const std::string& key, const Unwritten& record);
  void store(const std::string& key, const std::optional<std::string>& text);
  void set_aside(const std::string& key, const std::string& text);
  void leave_alone(const std::string& key);

  Browser& browser_;
  std::map<std::string, Unwritten> unwritten_;
  std::set<std::string> untouchable_;
  std::vector<Notice> notices_;
  bool said_cannot_save_ = false;
  bool said_replays_went_ = false;
};

}  // namespace quintet
