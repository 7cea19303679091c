#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/editor/editable_mode.hpp"
#include "shared/content/manifest.hpp"
#include "shared/content/pack_entries.hpp"

namespace leyline::editor {

// A draft's id while it is played or tested. The dictionaries have a name for it.
inline constexpr std::string_view kTrialMap = "draft";

inline constexpr std::size_t kMostNameLetters = 32;

// Within a draft's folder.
[[nodiscard]] std::string map_file_of(const EditableMode& mode);

struct Review {
    std::vector<Mistake> mistakes;       // those that block come first
    std::shared_ptr<const Rules> rules;  // null if any does
};

// A map that is being edited, with its history. It is a pack's folder, which is written after every change.
class Draft {
public:
    // The manifest's id is also the map's.
    Draft(const EditableMode& mode, std::filesystem::path folder, Manifest manifest,
          std::unique_ptr<MapDocument> document);

    [[nodiscard]] const EditableMode& mode() const { return *mode_; }
    [[nodiscard]] const Manifest& manifest() const { return manifest_; }

    // Change it only within `change`.
    [[nodiscard]] MapDocument& document() const { return *document_; }

    // Differs after every change of the map.
    [[nodiscard]] std::size_t revision() const { return revision_; }

    // Changes in a row that name the same series are undone together.
    void change(const std::function<void()>& edit, const std::string& series = {});
    void rename(const std::string& name);

    [[nodiscard]] bool can_undo() const { return !undone_by_.empty(); }
    [[nodiscard]] bool can_redo() const { return !redone_by_.empty(); }
    void undo() { travel(undone_by_, redone_by_); }
    void redo() { travel(redone_by_, undone_by_); }

    // Writes what is not on disk yet. What goes wrong is in save_problem until a later call succeeds.
    void save();
    [[nodiscard]] const std::string& save_problem() const { return save_problem_; }

    [[nodiscard]] PackFiles files() const;
    [[nodiscard]] Review review(const ui::Dictionary& words) const;

private:
    using History = std::deque<std::string>;

    void travel(History& from, History& to);

    const EditableMode* mode_;
    std::filesystem::path folder_;
    Manifest manifest_;
    std::unique_ptr<MapDocument> document_;
    History undone_by_;
    History redone_by_;
    std::string series_;
    std::size_t revision_ = 0;
    PackFiles saved_;
    std::string save_problem_;
};

// The map of a content file that has just one. Throws ContentError.
[[nodiscard]] std::unique_ptr<MapDocument> read_document(const EditableMode& mode, const ContentFile& file);

// For playing or testing a draft, from its first wave.
[[nodiscard]] v1::MatchSetup trial_setup(const EditableMode& mode, const Rules& rules, const std::string& difficulty);

}  // namespace leyline::editor
