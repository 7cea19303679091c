#pragma once

#include "shared/content/content.hpp"

// What ContentReader does with one file.
namespace leyline {

// Of any list in any mode. A mode may allow fewer.
inline constexpr int kMostListEntries = 1000;

// Before the path of an entry, in the map of files, this stands for the entry's removal.
inline constexpr std::string_view kRemovalMark = "-";

// Begins the name of each stock file.
inline constexpr std::string_view kStockFilePrefix = "stock ";

// What a file did, by the paths of its fields.
struct MergeLog {
    // A list with ids that reads as if it were meant to be all of them.
    struct ShortList {
        std::string path;
        std::vector<std::string> kept;  // the ids that it leaves out, and which stay
    };

    std::vector<std::string> set;  // figures and whole lists, to something new
    std::vector<std::string> removed;
    std::vector<std::string> unchanged;  // the widest parts that repeat what was there; "" for the whole file
    std::vector<std::string> absent;     // entries that were not there to remove
    std::vector<ShortList> short_lists;
};

// Throws ContentError. `log` may be null.
void merge_file(google::protobuf::Message& content, const ContentFile& file,
                std::map<std::string, std::string>& file_of_field, MergeLog* log);

// As ContentReader::with_file.
[[nodiscard]] ContentError blame(const ContentError& error, const std::map<std::string, std::string>& file_of_field);

}  // namespace leyline
