#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "shared/modes/game_content.hpp"

namespace leyline::client {

// The packs in a player's data folder, their order and which are on, for playing alone and for hosting.
// Whatever changes them throws std::runtime_error if it cannot be written.
class InstalledPacks {
public:
    struct Entry {
        std::filesystem::path path;
        bool on = true;
        bool for_this_run = false;         // named by a flag, and not installed
        std::shared_ptr<const Pack> pack;  // null if it has not been read, or cannot be
        std::string problem;               // why the game goes on without it
    };

    // Reads only those that are on.
    InstalledPacks(std::filesystem::path data, const std::vector<std::filesystem::path>& for_this_run);

    // Reads all afresh, since their author may be at work on them.
    void read_again();

    // A later one overrides an earlier.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] std::filesystem::path folder() const { return data_ / "packs"; }

    // Those that are on and sound, and what they come to. The content is a new object only when it differs.
    [[nodiscard]] const Packs& in_use() const { return in_use_; }
    [[nodiscard]] const std::shared_ptr<const GameContent>& content() const { return content_; }

    // Copies a zip or a folder in and switches it on. Another pack with its id is kept, and switched off.
    void install(const std::filesystem::path& source);

    // Installs the files as <name>.zip, in place of any such file.
    void put(const std::string& name, const PackFiles& files);

    void switch_pack(std::size_t index, bool on);
    void swap_with_next(std::size_t index);

    // Only a zip can be removed: a folder is somebody's work in progress.
    [[nodiscard]] bool can_remove(std::size_t index) const;
    void remove(std::size_t index);

private:
    void list_files();
    void add_zip(const std::filesystem::path& file, const std::string& zip);
    void combine();
    void save_order() const;

    std::filesystem::path data_;
    std::vector<Entry> entries_;
    Packs in_use_;
    std::shared_ptr<const GameContent> content_;
};

}  // namespace leyline::client
