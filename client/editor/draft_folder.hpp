#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "client/editor/draft.hpp"

namespace leyline::editor {

// The drafts in a player's data folder. Whatever fails throws std::runtime_error with the file and the cause.
class DraftFolder {
public:
    struct Entry {
        std::filesystem::path path;
        std::string name;
        const EditableMode* mode = nullptr;
    };

    DraftFolder(const std::filesystem::path& data, EditableModes modes) : folder_(data / "editor"), modes_(modes) {}

    [[nodiscard]] EditableModes modes() const { return modes_; }

    // By name. A damaged one is listed too, so that it can be removed.
    [[nodiscard]] std::vector<Entry> list() const;

    [[nodiscard]] static Draft open(const Entry& entry);
    static void remove(const Entry& entry);

    // Under a random id, so that no other author's map has it.
    [[nodiscard]] Draft create(const EditableMode& mode, const std::string& name,
                               std::unique_ptr<MapDocument> document) const;

    // A new draft of the first map that a pack's zip or folder adds or, failing that, changes.
    [[nodiscard]] Draft create_from(const std::filesystem::path& pack) const;

private:
    std::filesystem::path folder_;
    EditableModes modes_;
};

}  // namespace leyline::editor
